problem_format_version: 2025-09
name: Bridge riddle
uuid: b2e47c09-58a1-4f63-8d7e-91c3a6f0d254
limits:
  time_limit: 1
  memory: 1024
