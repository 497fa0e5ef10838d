"""From matches to an answer: choose the advice, fill in the user's values, and decide whether to speak."""
