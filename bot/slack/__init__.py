"""burnerr in Slack: events become turns, and sections become blocks.

    transport -> listeners -> a stored job -> turns -> the service -> blocks -> posting

A listener only redacts an event and submits it as a job. Forms are the exception, as they have 3 seconds.
"""
