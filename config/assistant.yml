# Flows of your own, each with its examples, typed slots and steps. docs/own-assistant.md builds a bank's assistant this
# way, and lists all that a flow can hold.

# With false, the assistant knows nothing of trains: only the flows below, your faq.yml and small talk are left.
railway: true

flows: {}
