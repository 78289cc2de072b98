"""What a pool's fields hold: their kinds, their values, and which rows say the same."""
