"""What burnerr says, as sections that any front end can draw, and how a terminal and Markdown draw them."""
