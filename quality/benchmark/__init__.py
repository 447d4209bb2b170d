"""`make benchmark`: the speed, memory and size figures of docs/quality.md."""
