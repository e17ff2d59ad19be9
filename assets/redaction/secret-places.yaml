# Regular expressions, in any letter case.

# Paths of files that are secret as a whole. They are never quoted or copied.
keyFiles:
  - '\.(?:key|pem|pfx|p12|p8|pk8|ppk|jks|jwks|keystore|keytab|kdbx|snk|gpg|secret|secrets|token|jwt)(?:[.-](?:bak|old|orig|new|save|rpmsave|gz|\d+))*$'
  - '(?:^|/)(?:authkey|g?shadow-?|opasswd|keytab|krb5cc_\w+|id_(?:rsa|dsa|ecdsa|ed25519)\w*|ssh_host_\w+_key)(?:\.(?:bak|old|orig|gz))?$'
  - '(?:^|/)(?:\.netrc|\.pgpass|\.?htpasswd|\.git-credentials|\.smbcredentials|\.vault-token|\.?vault[_-]pass\w*(?:\.txt)?|passwd-s3fs)$'
  - '(?:^|/)(?:serf/\w+\.keyring|secret-id|pcsd/(?:tokens|known-hosts|pcs_users\.conf)|chrony\.keys|ntp/keys|[\w.-]+\.keyring|ntds\.dit|ldap\.secret)$'
  - '(?:^|/)config/(?:SAM|SECURITY)$'

# Registry keys under which every text and binary value is a secret.
secretKeys:
  - '\\Services\\Hpc\w+\\Security$'
  - '\\Policy\\(?:Secrets|PolEKList|PolSecretEncryptionKey)\b'
  - '\\SAM\\Domains\b'
  - '\\SECURITY\\Cache$'
  - '\\Control\\Lsa\\(?:JD|Skew1|GBG|Data)$'

# Registry keys under which binary values, and texts that look generated, are secrets.
guardedKeys:
  - '\\(?:Security|Secrets?|Credentials?|Keys?|Tokens?)$'

# Registry keys whose values have secrets for names.
keysOfSecretNames:
  - '\\SNMP\\Parameters\\ValidCommunities$'

# Tokens that their issuer's prefix gives away, in just this letter case. They are tried after `$` and
# `}`, and at a word that matches `tokenStarts`.
tokens:
  - 'eyJ[\w-]{8,}(?:\.[\w-]{4,}){1,4}' # JSON web tokens
  - '(?:AKIA|ASIA)[A-Z\d]{16}\b'
  - '(?:gh[pousr]|github_pat|npm|hf|dckr_pat|[sr]k_live)_\w{20,}'
  - '(?:glpat|xox[abprs])-[\w-]{16,}'
  - 'hv[sbr]\.[\w-]{20,}'
  - 'sk-(?=[\w-]{0,40}[A-Z])[\w-]{32,}'
  - 'AIza[\w-]{35}'
  - 'LS0tLS1CRUdJTi[\w+/]{20,}=*' # a PEM block, in Base64 again
  - 'AAAA(?:B3Nza|C3Nza|E2Vj)[\w+/]{20,}=*' # SSH public keys, which identify their owner
  - '(?<=\$(?:[156y]|2[aby]|apr1)\$)[\w./$=]{20,}' # crypt(3)
  - '(?<=\{(?:S?SHA\d{0,3}|S?MD5)\})[\w+/]{20,}=*' # LDAP
  - '(?<=MUNGE:)[\w+/]{20,}=*'
tokenStarts: '^(?:eyJ|A[KS]IA|AIza|AAAA|LS0t|(?:gh[pousr]|github|npm|hf|dckr|[sr]k|glpat|xox[abprs]|hv[sbr])$)'
