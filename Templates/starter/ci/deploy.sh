keys=$(mktemp -d)
printf '%s\n' "${DEPLOY_SSH_KEY:-}" > "$keys/key"
printf '%s\n' "${DEPLOY_KNOWN_HOSTS:-}" > "$keys/known_hosts"
printf '%s\n' "${DEPLOY_RCLONE_CONFIG:-}" > "$keys/rclone.conf"
chmod 600 "$keys"/*
ssh="ssh -i $keys/key -o UserKnownHostsFile=$keys/known_hosts -o BatchMode=yes"
GIT_SSH_COMMAND=$ssh RSYNC_RSH=$ssh RCLONE_CONFIG=$keys/rclone.conf hbsite deploy --prune
