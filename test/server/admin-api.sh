#!/bin/sh
# Launches, polls, stops and restarts a job, as a script written for Spring Batch Admin would.
# Usage: admin-api.sh BASE TOKEN FILE. The job ends once FILE exists.
set -eu
base=$1 token=$2 file=$3

call() { curl --silent --show-error --fail --noproxy '*' --user "script:$token" "$@"; }
first() { grep -o "\"$1\": *\"[^\"]*\"" | head -n 1 | cut -d '"' -f 4; }
await() {
  until [ "$(call "$1" | first status)" = "$2" ]; do sleep 0.2; done
  echo "$2"
}

execution=$(call --data-urlencode "jobParameters=key=$file" "$base/jobs/slow.json" | first resource)
await "$execution" STARTED
call --request DELETE "$execution" >/dev/null
await "$execution" STOPPED

touch "$file"
instance=$(call "$execution" | grep -o '"jobInstance":.*' | first resource)
await "$(call --data '' "${instance%.json}/executions.json" | first resource)" COMPLETED
