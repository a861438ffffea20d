"""Makes the firmware small before it is compiled. docs/architecture.md says how, and why."""
