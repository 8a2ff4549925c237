"""The messages that cross the bridge. `web/src/bridge/messages.d.ts` is generated from these.

Columns count from 0. Durations are in milliseconds.
"""
