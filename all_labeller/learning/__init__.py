"""From answers to the next question and to labels: scorers, strategies and the relevance bias."""
