"""How right the labels are: audits, targets, settling and suspect answers."""
