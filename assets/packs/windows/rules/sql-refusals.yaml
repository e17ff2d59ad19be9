- id: windows-sql-logon-trigger
  title: A logon trigger in SQL Server fails or rolls back, so logins are refused
  harm: if-repeated
  confidence: high
  when:
    - find: (source:MSSQL* event:17892) OR "due to trigger execution"
      same: host
      count: 2
      within: 1h
      log: windows-sql-errorlog
  also:
    # A SQL Server that others use too refuses somebody every day.
    - &elsewhere
      absent: >-
        (format:hpctrace level>=warning (sql OR login OR logon OR database OR SSPI)) OR
        (source:"Service Control Manager" HPC level>=error)
      log: hpc-scheduler
      confidence: low
      say: The scheduler's log covers that time, and no HPC service reports trouble with a database.
      infer: The refused client may be another program, such as a monitoring agent or a scanner.
  causes: [database-unavailable]
  effects:
    - { rule: windows-service-stopped, within: 10m }
  cause: >-
    The password was right. A server trigger runs at each logon, and the session is dropped if it
    raises an error. It may limit sessions or hosts on purpose, or write to an audit table that is
    gone, full or closed to this login.
  confirm: >-
    Connect with sqlcmd -A, which runs no logon trigger, and run SELECT name, is_disabled FROM
    sys.server_triggers. The ERRORLOG lines before error 17892 give the trigger's own error.
  fix: >-
    Mend the trigger or exempt the cluster's logins. With its owner's consent, run DISABLE TRIGGER
    NAME ON ALL SERVER meanwhile.
  verify: No new error 17892 appears, and the HPC services stay up.
  sources:
    - https://github.com/MicrosoftDocs/sql-docs/blob/01da85c5f8a85ebdc8b195d62016222e71b60430/docs/relational-databases/errors-events/includes/database-engine-events-and-errors-16000-17999.md
    - https://www.pythian.com/blog/technical-track/sql-server-troubleshooting-logon-triggers
  examples:
    - expect: found
      files:
        sql01/ERRORLOG: |
          2025-01-15 10:00:00.10 Logon       Logon failed for login 'CORP\hn01$' due to trigger execution. [CLIENT: 10.0.0.4]
          2025-01-15 10:01:00.10 Logon       Logon failed for login 'CORP\hn01$' due to trigger execution. [CLIENT: 10.0.0.4]
    - expect: not-found
      files:
        sql01/ERRORLOG: |
          2025-01-15 10:00:00.10 Logon       Login failed for user 'hpc'. Reason: Password did not match that for the login provided. [CLIENT: 10.0.0.4]
          2025-01-15 10:01:00.10 Logon       Login failed for user 'hpc'. Reason: Password did not match that for the login provided. [CLIENT: 10.0.0.4]

- id: windows-sql-single-user
  title: SQL Server admits only an administrator, because it runs in single-user mode
  harm: if-repeated
  confidence: high
  when:
    - find: (source:MSSQL* event:18461) OR "Server is in single user mode"
      same: host
      count: 2
      within: 1h
      log: windows-sql-errorlog
  recovered: '"SQL Server is now ready for client connections" OR (source:MSSQL* event:17126)'
  displaces:
    - windows-sql-login-failed
  causes: [database-unavailable]
  effects:
    - { rule: windows-service-stopped, within: 10m }
  cause: >-
    The instance was started with -m or -f for a repair, and the switch may have been left among its
    startup parameters. The first connection takes the only place.
  confirm: >-
    Read "Registry startup parameters" and "Command Line Startup Parameters" at the top of the
    ERRORLOG.
  fix: Once the repair is over, remove the switch in Configuration Manager and restart SQL Server.
  verify: The new ERRORLOG does not say "started in single-user mode".
  sources: https://github.com/MicrosoftDocs/sql-docs/blob/65c1fac6496ba1da0b36784d2151378767c553d0/docs/relational-databases/errors-events/includes/database-engine-events-and-errors-18000-18999.md
  examples:
    - expect: found
      files:
        sql01/ERRORLOG: |
          2025-01-15 10:00:00.10 Logon       Login failed for user 'CORP\hn01$'. Reason: Server is in single user mode. Only one administrator can connect at this time. [CLIENT: 10.0.0.4]
          2025-01-15 10:01:00.10 Logon       Login failed for user 'CORP\hn01$'. Reason: Server is in single user mode. Only one administrator can connect at this time. [CLIENT: 10.0.0.4]
    - expect: not-found
      files:
        sql01/ERRORLOG: |
          2025-01-15 10:00:00.10 spid9s      SQL Server started in single-user mode. This an informational message only. No user action is required.

- id: windows-sql-windows-logins-only
  title: SQL Server refuses a SQL login, because it allows Windows authentication only
  harm: if-repeated
  confidence: high
  when:
    - find: >-
        "Login failed for user" ("configured for Windows authentication only" OR
        "configured for Integrated authentication only")
      same: host
      count: 2
      within: 1h
      log: windows-sql-errorlog
  also:
    - *elsewhere
  displaces:
    - windows-sql-login-failed
  causes: [database-unavailable]
  effects:
    - { rule: windows-service-stopped, within: 10m }
  cause: >-
    The connection string gives a user and password, and the instance is not in mixed mode, so the
    password is never checked.
  confirm: SELECT SERVERPROPERTY('IsIntegratedSecurityOnly') returns 1.
  fix: >-
    Use Integrated Security=True in the connection string, or turn mixed mode on and restart SQL
    Server.
  verify: The login connects with sqlcmd.
  sources: https://github.com/MicrosoftDocs/sql-docs/blob/65c1fac6496ba1da0b36784d2151378767c553d0/docs/relational-databases/errors-events/includes/database-engine-events-and-errors-18000-18999.md
  examples:
    - expect: found
      files:
        sql01/ERRORLOG: |
          2025-01-15 10:00:00.10 Logon       Login failed for user 'hpc'. Reason: An attempt to login using SQL authentication failed. Server is configured for Windows authentication only. [CLIENT: 10.0.0.4]
          2025-01-15 10:01:00.10 Logon       Login failed for user 'hpc'. Reason: An attempt to login using SQL authentication failed. Server is configured for Windows authentication only. [CLIENT: 10.0.0.4]
    - expect: not-found
      files:
        sql01/ERRORLOG: |
          2025-01-15 10:00:00.10 Logon       Login failed for user 'hpc'. Reason: Password did not match that for the login provided. [CLIENT: 10.0.0.4]
          2025-01-15 10:01:00.10 Logon       Login failed for user 'hpc'. Reason: Password did not match that for the login provided. [CLIENT: 10.0.0.4]

- id: windows-sql-password-expired
  title: SQL Server refuses a login whose password has expired or that is locked out
  harm: if-repeated
  confidence: high
  when:
    - find: >-
        (source:MSSQL* (event:18486 OR event:18487 OR event:18488)) OR ("Login failed for user"
        ("password of the account has expired" OR "password of the account must be changed" OR
        "because the account is currently locked out"))
      same: host
      count: 2
      within: 1h
      log: windows-sql-errorlog
  also:
    - *elsewhere
  displaces:
    - windows-sql-login-failed
    - hpc-run-as-password
  causes: [database-unavailable]
  effects:
    - { rule: windows-service-stopped, within: 10m }
  cause: >-
    The SQL login follows the Windows password policy, which has aged its password or locked it
    after wrong attempts. A service cannot change its own password.
  confirm: Run SELECT LOGINPROPERTY('NAME', 'IsExpired'), LOGINPROPERTY('NAME', 'IsLocked').
  fix: >-
    Set a password with ALTER LOGIN, adding UNLOCK if it is locked, and put it in the connection
    strings. Plan its rotation, or set CHECK_EXPIRATION = OFF for a service's login.
  verify: The login connects with sqlcmd.
  sources: https://github.com/MicrosoftDocs/sql-docs/blob/65c1fac6496ba1da0b36784d2151378767c553d0/docs/relational-databases/errors-events/includes/database-engine-events-and-errors-18000-18999.md
  examples:
    - expect: found
      files:
        sql01/ERRORLOG: |
          2025-01-15 10:00:00.10 Logon       Login failed for user 'hpc'.  Reason: The password of the account has expired. [CLIENT: 10.0.0.4]
          2025-01-15 10:01:00.10 Logon       Login failed for user 'hpc'.  Reason: The password of the account has expired. [CLIENT: 10.0.0.4]
    - expect: not-found
      files:
        sql01/ERRORLOG: |
          2025-01-15 10:00:00.10 Logon       Login failed for user 'hpc'. Reason: Password did not match that for the login provided. [CLIENT: 10.0.0.4]
          2025-01-15 10:01:00.10 Logon       Login failed for user 'hpc'. Reason: Password did not match that for the login provided. [CLIENT: 10.0.0.4]

- id: windows-sql-anonymous-logon
  title: Callers reach SQL Server as ANONYMOUS LOGON, without their Windows identity
  harm: if-repeated
  when:
    - find: '"Login failed for user" "ANONYMOUS LOGON"'
      same: host
      count: 2
      within: 1h
      log: windows-sql-errorlog
  also:
    - *elsewhere
  causes: [database-unavailable]
  effects:
    - { rule: windows-service-stopped, within: 10m }
  cause: >-
    The caller's identity did not arrive, so no login can match. Without an SPN for the instance
    Windows falls back to NTLM, which cannot pass a user on through a second machine and may send
    LocalSystem as anonymous. A server that is in no domain, such as a container, cannot know the
    caller at all.
  confirm: >-
    Run setspn -Q MSSQLSvc/SERVER:PORT, and SELECT auth_scheme FROM sys.dm_exec_connections WHERE
    session_id = @@SPID from another machine.
  fix: >-
    Register the SPN on the SQL service account, and allow delegation if a server passes the user
    on. With no domain, have the caller use a SQL login. Do not create a login for the anonymous
    account.
  verify: auth_scheme is KERBEROS, and the caller connects under its own name.
  sources: https://learn.microsoft.com/en-us/troubleshoot/sql/database-engine/connect/consistent-authentication-connectivity-issues
  examples:
    - expect: found
      files:
        sql01/ERRORLOG: |
          2025-01-15 10:00:00.10 Logon       Login failed for user 'NT AUTHORITY\ANONYMOUS LOGON'. Reason: Could not find a login matching the name provided. [CLIENT: 10.0.0.4]
          2025-01-15 10:01:00.10 Logon       Login failed for user 'NT AUTHORITY\ANONYMOUS LOGON'. Reason: Could not find a login matching the name provided. [CLIENT: 10.0.0.4]
    - expect: not-found
      files:
        sql01/ERRORLOG: |
          2025-01-15 10:00:00.10 Logon       Login failed for user 'hpc'. Reason: Password did not match that for the login provided. [CLIENT: 10.0.0.4]
          2025-01-15 10:01:00.10 Logon       Login failed for user 'hpc'. Reason: Password did not match that for the login provided. [CLIENT: 10.0.0.4]

- id: windows-sql-connection-limit
  title: SQL Server refuses new connections, because it is at its limit of user connections
  harm: if-repeated
  confidence: high
  when:
    - find: (source:MSSQL* event:17809) OR "user connections has already been reached"
      same: host
      count: 2
      within: 1h
      log: windows-sql-errorlog
  displaces:
    - windows-sql-unreachable
  causes: [database-unavailable]
  effects:
    - { rule: windows-service-stopped, within: 10m }
  cause: >-
    The option user connections was set below what the clients need, or a client opens connections
    and never closes them.
  confirm: >-
    Connect with sqlcmd -A. Compare user connections in sys.configurations with the sessions in
    sys.dm_exec_sessions, by host_name and program_name.
  fix: >-
    Stop the client that leaks, or set user connections to 0 with sp_configure and restart SQL
    Server.
  verify: No new error 17809 appears at full load.
  sources: https://github.com/MicrosoftDocs/sql-docs/blob/01da85c5f8a85ebdc8b195d62016222e71b60430/docs/relational-databases/errors-events/includes/database-engine-events-and-errors-16000-17999.md
  examples:
    - expect: found
      files:
        sql01/ERRORLOG: |
          2025-01-15 10:00:00.10 Logon       Could not connect because the maximum number of '40' user connections has already been reached. The system administrator can use sp_configure to increase the maximum value.
          2025-01-15 10:01:00.10 Logon       Could not connect because the maximum number of '40' user connections has already been reached. The system administrator can use sp_configure to increase the maximum value.
    - expect: not-found
      files:
        sql01/ERRORLOG: |
          2025-01-15 10:00:00.10 Logon       Could not connect because the maximum number of '1' dedicated administrator connections already exists.
          2025-01-15 10:01:00.10 Logon       Could not connect because the maximum number of '1' dedicated administrator connections already exists.

- id: windows-sql-not-primary
  title: A client on {host} is refused by an availability group replica that is not the primary
  harm: if-repeated
  when:
    # On the server itself, any monitoring tool that walks the databases of a secondary logs these.
    - find: >-
        "is participating in an availability group and is currently not accessible" OR
        "because the database replica is not in the PRIMARY or SECONDARY role" OR
        "accessible for connections when the application intent is set to read only"
        -format:sql-errorlog -source:MSSQL*
      same: host
      count: 2
      within: 1h
  displaces:
    - windows-sql-login-failed
    - windows-sql-database-not-opened
  causes: [database-unavailable]
  effects:
    - { rule: windows-service-stopped, within: 10m }
  cause: >-
    After a failover, a connection string that names one server in place of the group's listener
    reaches a secondary. If no replica is primary, the group is still resolving.
  confirm: >-
    Compare the Data Source of the connection strings with the listener, and read role_desc in
    sys.dm_hadr_availability_replica_states.
  fix: >-
    Point the connection strings at the listener and restart the services, or bring the group
    online.
  verify: The services reconnect by themselves after a planned failover.
  sources: https://github.com/MicrosoftDocs/sql-docs/blob/3855272a0d69f74aaefe57b5fae6826bda17f476/docs/relational-databases/errors-events/includes/database-engine-events-and-errors-0-999.md
  examples:
    - expect: found
      files:
        hn01/HpcScheduler_000001.log: |
          01/15/2025 10:00:00.000	e	HpcScheduler	4100	812	SqlException: The target database, 'HPCScheduler', is participating in an availability group and is currently not accessible for queries.
          01/15/2025 10:01:00.000	e	HpcScheduler	4100	812	SqlException: The target database, 'HPCScheduler', is participating in an availability group and is currently not accessible for queries.
    - expect: not-found
      files:
        sql01/ERRORLOG: |
          2025-01-15 10:00:00.10 Logon       The target database, 'HPCScheduler', is participating in an availability group and is currently not accessible for queries.
          2025-01-15 10:01:00.10 Logon       The target database, 'HPCScheduler', is participating in an availability group and is currently not accessible for queries.

- id: windows-sql-read-only
  title: Writes on {host} fail, because the SQL Server database is read-only
  harm: if-repeated
  confidence: high
  when:
    - find: '"Failed to update database" "because the database is read-only"'
      same: host
      count: 2
      within: 1h
  causes: [database-unavailable]
  effects:
    - { rule: windows-service-stopped, within: 10m }
  cause: >-
    The database was set to READ_ONLY or restored in standby, or the connection reaches a readable
    secondary since a failover.
  confirm: >-
    Over the same connection string, run SELECT @@SERVERNAME, DATABASEPROPERTYEX(DB_NAME(),
    'Updateability').
  fix: >-
    Connect to the primary or its listener. If this is the only copy, run ALTER DATABASE NAME SET
    READ_WRITE.
  verify: A new job can be submitted.
  sources: https://github.com/MicrosoftDocs/sql-docs/blob/cf721bac15d543a20411ec7d58265c8564f5d11a/docs/relational-databases/errors-events/includes/database-engine-events-and-errors-3000-3999.md
  examples:
    - expect: found
      files:
        hn01/HpcScheduler_000001.log: |
          01/15/2025 10:00:00.000	e	HpcScheduler	4100	812	SqlException: Failed to update database "HPCScheduler" because the database is read-only.
          01/15/2025 10:01:00.000	e	HpcScheduler	4100	812	SqlException: Failed to update database "HPCScheduler" because the database is read-only.
    - expect: not-found
      files:
        sql01/ERRORLOG: |
          2025-01-15 10:00:00.10 spid9s      System objects could not be updated in database 'Archive' because it is read-only.
          2025-01-15 10:01:00.10 spid9s      System objects could not be updated in database 'Archive' because it is read-only.

- id: windows-sql-azure-firewall
  title: Azure SQL's firewall does not admit the address {address}
  harm: if-repeated
  confidence: high
  when:
    - find: '"is not allowed to access the server" "Client with IP address"'
      capture: Client with IP address '(?<address>[^']{1,60})'
  displaces:
    - windows-sql-login-failed
  causes: [database-unavailable]
  effects:
    - { rule: windows-service-stopped, within: 10m }
  cause: >-
    No firewall rule of the logical server covers the client's outgoing address, which changes when
    a machine is redeployed or a NAT gateway is added. The login is never checked.
  confirm: Compare that address with az sql server firewall-rule list for the server.
  fix: Add a rule for {address} or for the head nodes' subnet, or use a private endpoint.
  verify: sqlcmd connects from each head node.
  sources: https://github.com/MicrosoftDocs/sql-docs/blob/07cabaeab86d38dcb28d3b57be15ab3a22a3f84e/azure-sql/database/vnet-service-endpoint-rule-overview.md
  examples:
    - expect: found
      files:
        hn01/HpcScheduler_000001.log: |
          01/15/2025 10:00:00.000	e	HpcScheduler	4100	812	SqlException: Cannot open server 'grid' requested by the login. Client with IP address '203.0.113.9' is not allowed to access the server.
    - expect: not-found
      files:
        hn01/HpcScheduler_000001.log: |
          01/15/2025 10:00:00.000	e	HpcScheduler	4100	812	SqlException: Cannot open database "HPCScheduler" requested by the login. The login failed.
