"""From answers to the next question and to labels: learners, strategies and the relevance bias."""
