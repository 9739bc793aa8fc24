"""The runner: opens a run, drives it wave by wave, and integrates what holds."""
