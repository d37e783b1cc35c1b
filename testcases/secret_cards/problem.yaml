problem_format_version: 2025-09
name: Secret cards
uuid: 6f1c8a52-3d0e-4b7a-9c41-0e5b7d2a8f13
source: SPOJ problem PROG0457, set by Peter Dawyndt after a trick by Martin Kruskal
limits:
  time_limit: 1
  memory: 1536
  code: 48
