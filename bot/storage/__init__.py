"""What a team taught, voted and saw. It knows no chat platform.

One rule keeps private talk private: a row counts in its own channel, and elsewhere only if that channel is
known to be public or the row's author shared it.
"""
