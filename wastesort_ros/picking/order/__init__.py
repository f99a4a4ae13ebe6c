"""Which item an arm takes next."""
