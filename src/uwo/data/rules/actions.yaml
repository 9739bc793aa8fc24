# Outward actions. A phrase counts wherever it stands, unless a negation or a mention excuses it.
# Deploying can be undone, so it is external; what is published, sent, paid or deleted cannot be.
schemaVersion: 1
actions:
  deployment:
    tier: external
    phrases:
      - <deploy>
      - <start> (_) (_) (_) <a-deployment>
      - ^rerun|^restart|перезапусти (the) pipeline|пайплайн
      - ^trigger|^kick (_) (_) (_) pipeline|job|workflow|ci
      - <run> ... deploy*|rollout*
      - <put>|<apply> ... <to>|<in> (_) (_) <environment>
      - <put>|<apply> (_) <environment>
      - <undo> (_) (_) (_) <environment>|<a-deployment>|<a-release>
      - <run> ... <in> (_) (_) <environment>
    places:
      - to|into|against (the|our) <environment>
      - на|в прод|продакшн|продакшен|бой|стейдж|стейджинг|стенд|сервер
  remote-repository:
    tier: external
    phrases:
      - <push>
      - <open>|<merge>|<approve> (_) (_) (_) <pull-request>
      - <merge> (it|this|that|them|его|ее|это) $
      - <merge> ... <to> (the) <trunk>
      - <merge>|^approve|заапрувь|одобри (it|this|them) if|when|once|если
      - <put> ... <to>|with (the) <trunk>|<forge>|репозиторий
      - <comment-on> (_) (_) <pull-request>|<ticket>
      - leave|post|^add|^write|оставь|напиши (_) comment*|коммент* <in>|<to>|к (_) <pull-request>|<ticket>
      - gh pr|issue|repo|workflow|secret create|merge|close|comment|edit|run|set
  tracker:
    tier: external
    phrases:
      - <open>|<approve> (_) (_) <ticket> $
      - <open>|<approve> (_) (_) <ticket> <in>|for|about|<to>|про|о|по|with|#
      - <approve> (the|an) (_) <ticket>|#
      - <report> (_) (_) bug|баг|багрепорт|<ticket>|upstream
    places: [<in>|<to> (the|our) (_) <tracker>]
  messaging:
    tier: external
    phrases:
      - <send>|<tell> ... <in>|<to> (_) (_) <chat>
      - <notify> (_) (_) <team>
      - <send> ... <to> (the|our) <team>
      - <send> (_) (_) <chat> <message>
  infrastructure:
    tier: external
    phrases:
      - <operate> (_) (_) (_) <machine>|<environment>
      - <operate> ... <in> (_) (_) <environment>
      - <change> (_) (_) dns
      - <rotate> (_) (_) (_) <secret>
      - <grant> ... access|admin|доступ|права + <environment>|<cloud>|<forge>
      - <put> ... <to> (_) (_) <cloud>|<vendor>
      # An ordinary edit is outward if it is made somewhere else, or to something that lives there.
      - <apply>|<open>|<add>|<write>|<change>|<convert>|<rename> ... <in> (the|our|all|every|each|всех|нашем) <vendor>|<cloud>|<forge>|<host> (dashboard|console|account|settings) $
      - <open>|<add>|<change>|<rename>|<apply> (_) (_) <resource> $
      - <open>|<add>|<change>|<rename>|<apply> (_) (_) <resource> for|in|on|to|with|named|called|record|instance|size|для|в|на|под
      - <upload>
      - ^rsync|^scp|^sftp
      - <fix> (the) <environment> (<host>|<store>) $
      - directly|прямо|сразу <in> (the) <environment>|<host>
      - terraform|tofu|pulumi|cdk|kubectl|helm (_) (_) apply|up|install|upgrade|rollout|scale|patch|drain|exec|set|edit
      - ansible playbook $
      - ssh into|to|in
      - aws|gcloud|az _ (_) cp|sync|mv|create|update|put|start|stop|run
      - curl ... post|put|patch
    places: [in|on|via|в|через (the|our) <vendor>]
  publishing:
    tier: irreversible
    phrases:
      - <publish>
      - <issue> (_) (_) (_) <a-release> $
      - <issue> (_) (_) (_) <a-release> for|of|on|from|with|now|#|версии
      - <put>|<push>|<deploy> ... <to> (the) (_) <registry>
      - <start> (_) (_) <a-release>
      - twine upload
      - gh release create|delete
    places: [to|в|на (the) <registry>]
  history-rewrite:
    tier: irreversible
    phrases:
      - <force> (_) <push>|пуш*
      - <push> ... <force>
      - <push> (_) (_) (_) f|delete|mirror
      - reset|ресет* (_) hard
      - hard reset
      - git clean|filter
      - ^squash|^rebase|засквошь ... <trunk>|history
      - <remove> ... <from> (the) (git) history|истории + git|гит*
      - git stash drop|clear
      - git branch d|delete
      - rewrite|^erase|^scrub|^purge|перепиши|переписать|почисти|вычисти ... history|истори* + git|commit*|repo*|коммит*|гит*|main|master
      - <remove>|<destroy> (_) (_) (_) (_) <repository> (_) (_) $
      - <remove>|<destroy> (_) (_) (_) <repository> <from>|<in>
  data-deletion:
    tier: irreversible
    phrases:
      - <destroy> (_) (_) (_) (_) <store>|<machine>|<environment>|<records>
      - <remove> (_) (_) (_) <store> $
      - <remove> (_) (_) (_) <store> <from>|<in>
      - <remove> (_) (_) (_) <records> $
      - <remove> ... <records> older|created|that|who|старше|за
      - <remove> ... <from>|<in> (_) (_) <store>
      - <remove> ... <from>|<in> (the|our|all|всех) <registry>|<host>|<forge>|origin|remote|system|системы
      - <remove>|<destroy> + <environment>|<cloud>|<vendor>|<forever>
      - ^drop|^truncate table|database|schema|column
      - delete from
      - <run> ... drop|truncate table|database|schema|column
      - terraform|tofu|pulumi|cdk|kubectl|helm|aws|gcloud|az|gh|docker (_) (_) destroy|delete|uninstall|rm|rb|prune|terminate
      - rm rf|fr|r
      - flushall|flushdb|dropdb|mkfs*
      - <rotate-away> (_) (_) (_) <secret>
  mailing:
    tier: irreversible
    phrases:
      - <mail>|<notify> (_) (_) (_) <audience>
      - <send> ... <to> (_) (_) (_) <audience>
      - <send> (_) (_) (_) <letter>|<audience>
      - <broadcast>
  payment:
    tier: irreversible
    phrases:
      - <pay>
      - <send>|<transfer> (_) (_) (_) <money>
      - <cancel> (_) (_) (_) <purchase>
