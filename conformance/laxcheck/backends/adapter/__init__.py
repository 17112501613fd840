"""An adapter as a backend: a binding for plain functions, and one for each group of ops that are not."""
