"""The tutorial: scripted deals at the real table, with a panel that explains them."""
