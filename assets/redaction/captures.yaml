# The type of a rule's capture, or of a subject in the history, by its name. Any name in fields.yaml
# has its type too, as `host`, `node`, `user`, `account`, `cluster` and `database` do.
host: peer target client
job: job task
# Only a site names these.
resource: resource group owner constraint
# Vendors name these too, so their names stay.
service: service unit
file: path mount file program process command hook library module socket
