"""What a question shows and what a key means, and the front ends that put it before a person.

A front end makes a `Conversation`, draws its `view` and passes the person's `replies` to it.
"""
