"""How an arm gets to an item, and the item to its bin."""
