"""Pickling an array of keys raises TypeError."""

import pickle

import jax

keys = pickle.loads(pickle.dumps(jax.random.key(7)))
assert jax.random.key_data(keys).tolist() == [0, 7]
