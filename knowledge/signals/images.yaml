# yaml-language-server: $schema=../schemas/signals.json
# Which image cannot be pulled, and what the registry answers.

image-pull-status:
  row: pods
  of: [server, proxy]
  status:
    - "*ImagePullBackOff"
    - "*ErrImagePull"
    - "*ErrImageNeverPull"
    - "*InvalidImageName"
    - "*ImageInspectError"

image-pull-error:
  line:
    - Failed to pull image "{image}"
    - failed to pull and unpack image "{image}"
    - Back-off pulling image "{image}"
    - Failed to pull image
    - is waiting to start*trying and failing to pull image
    - is waiting to start*image can't be pulled
    - is not present with pull policy of Never
    - Failed to apply default image tag
    - ImagePullBackOff
    - ErrImagePull
  of: [server, proxy]
  cleared_by: Successfully pulled image
  not_from: get

registry-rate-limit:
  line:
    - toomanyrequests
    - 429 Too Many Requests
    - pull rate limit
    - Data limit exceeded

registry-lacks-image:
  line:
    - manifest unknown
    - manifest for * not found
    - failed to resolve reference*not found
    - failed to resolve image*not found
    - repository does not exist
    - repository * not found

registry-wants-login:
  line:
    - pull access denied
    - 401 Unauthorized
    - 403 Forbidden
    - no basic auth credentials
    - authentication required
  with: [image, pull]

# containerd adds `ns` when it asks a mirror. Mirrors answer 403 for what they do not serve.
mirror-refuses:
  line: "ns=docker.io*403 Forbidden"

registry-untrusted:
  line: ["x509:", server gave HTTP response to HTTPS client]
  with: [image, pull, /v2/]

exporter-image:
  line: ['Failed to pull image "{image}"', 'Back-off pulling image "{image}"']
  with: image "*exporter
  cleared_by: Successfully pulled image

proxy-image:
  line: ['Failed to pull image "*haproxy', 'Back-off pulling image "*haproxy']
  cleared_by: Successfully pulled image

proxy-pull-status:
  row: pods
  of: proxy
  status: ["*ImagePullBackOff", "*ErrImagePull"]
