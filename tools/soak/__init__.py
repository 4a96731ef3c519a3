"""A seeded simulation of many devices, through the real handler and a store that misbehaves."""
