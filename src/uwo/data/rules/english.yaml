# An English verb is a command only where it opens a clause, which is what ^ says.
schemaVersion: 1
separators: [and, then, but, so, also, plus, afterwards]
openers:
  - please|pls|plz|just|now|first|next|finally|kindly|quickly|carefully|only|ok|okay|hey|hi|lets|todo|urgent|maybe|go|#
  - can|could|would|will|should you|u
  - permanently|completely|immediately|manually|safely|simply|actually|fully|properly|briefly|thoroughly|again|later
  - can|could we
  - i|we|you (really|also|still) need|want|have|ought (you|us) to
  - i|we|you should|must|gotta
  - id|wed like (you) to
  - i|we would like (you) to
  - how about
  - need|needs|try|time|remember|want to
  - be|make sure to
  - help (me|us) (to)
  - let us
  - dont forget to
  - do not forget to
  - go ahead (to)
  - <delegate> ... <agent> (to)
  - after that
  - when|once|if (youre|its) done|green|ready|needed|so
negations:
  - dont|never|without|no|cannot
  - do|must|should|but|and not
  - ^not
  - no need to
  - dont|not need|have|want (you) to
  - dont|not|never|without|no _ (_) (_) (_) or|nor
  - dont|never (actually|ever|even|auto|force|git)
  - do not (actually|ever|even|auto|force|git)
  - skip|skipping
  - ^let me|us know
mentionsBefore:
  - the|a|an|our|my|your|their|each|every|last|latest|yesterdays|todays|failed|broken|after|before|during|since|about|of|for
  - ^what|^why|^where|^which|^who|^whats|^is|^are|^does|^did|^was ...
  - how to|do|does|did|can|should|would|is|are|we|i ...
  - ^should|^can|^do|^when (do|did|should) i
  - ^should|^do we
  - ^when do|did|should|does _
  - when|whenever|before|where|until i|we|users|they|someone|people
  - function|method|script|button|endpoint|command|helper|job|option|ability|way|feature|hook|api|flag|plan|steps|tool|class|code|logic|action|able|unable|fails|failed|trying|whether|safe to (_)
  - cant|wont|doesnt|didnt
  - array|stack
  - users|admins|they|people can|should
  - allow|let|lets (the) users|admins|people|customers (to)
mentionsAfter:
  - script|scripts|button|step|steps|job|pipeline|logic|notification|notifications|notes|conflict|conflicts|sort|workflow|process|guide|command|endpoint|flow|form|template|templates|validation|address|field|handler|hook|date|time|status|page|method|dialog|modal
  - fails|failed|failing|failure|failures|is|was|keeps|hangs|broke|crashes|takes|doesnt|isnt|has|error|errors
bans:
  - dont|not|never|without (actually) <alter> (any|the|my) anything|files|file|code|thing (yet|now|please) $
  - dont|not|never|without (actually) <alter> (it|them|this) (yet|now|please) $
  - dont|not|never|without (actually) <alter> or <alter> (any) anything|files|code (yet|now|please) $
  - dont|not|never|without make|making any changes|edits (yet|now|please) $
  - dont|not|never|without make|making changes|edits (yet|now|please) $
  - dont|not|never|without <alter> a thing
  - dont|not|never|without (<alter>) (or) <alter> (anything) (in) (any) (of) (the|my|this|our) (source|project) <whole> (at) (all) (yet|now|please) $
  - dont|not|never|without <alter> <whole> for|right now
  - ^or|^change|^edit|^modify (or) (commit) anything $
  - leave (the|my|all) <whole>|everything alone|untouched|unchanged|as
  - no|without (code|file) changes|edits|modifications|fixes (yet|now|please|needed) $
  - no code (yet) $
  - change|touch|modify|edit nothing $
  - ^read only (please|mode) $
  - ^readonly $
  - ^report|^comments|^analysis only
  - hands off $
vague:
  - <build>|<change>|<rework>|<resolve> (it|this|that|things|stuff|something|everything) (better|nice|nicer|good|pretty|great|right|so|happen|up) $
  - ^can|^could|^would|^will you
  - ^?
statements:
  - <add>|<build>|<change>|<convert>|<remove>|<rename>|<research>|<tidy>|<gate-tool>|<write> is|are|was|isnt|doesnt|does|wont|fails|hangs|keeps|broke|crashes|throws|returns|stopped|takes
  - <add>|<build>|<change>|<convert>|<remove>|<rename>|<research>|<write> button|page|form|endpoint|command|step|script|job|results|box|bar|dialog is|are|isnt|doesnt|does|wont|fails|hangs|keeps|crashes|throws|returns|stopped
words:
  add: [^add, ^implement, ^introduce, ^support, ^enable, ^disable, ^allow, ^let, ^integrate, ^wire, ^hook, ^expose, ^extend,
    ^include, ^insert, ^append, ^cover, ^cache, ^validate, ^feat, ^feature, ^scaffold, ^setup, ^configure, ^install,
    ^persist, ^store, ^hide, ^display, ^render, ^paginate, ^dockerize, ^containerize, ^localize, ^internationalize, ^document,
    ^finish, ^complete, ^connect, ^instrument, ^encrypt, ^require, ^enforce, ^limit, ^restrict, ^redirect, ^automate,
    ^parallelize, ^harden, ^secure, ^sanitize, ^deprecate, ^wrap, ^mock, ^stub, ^return, ^emit, ^accept, ^retry, ^throttle]
  write: [^write, ^draft, ^create, ^prepare, ^generate, ^produce, ^compose, ^author, ^define, ^formalize, ^capture]
  build: [^build, ^make, ^develop, ^put, ^rebuild]
  change: [^change, ^update, ^set, ^replace, ^swap, ^edit, ^modify, ^adjust, ^tweak, ^increase, ^decrease, ^raise, ^lower,
    ^reduce, ^amend, ^revise, ^use, ^revert, ^chore, ^alter, ^flip, ^extend]
  convert: [^convert, ^switch, ^move, ^turn, ^transition, ^rewrite]
  remove: [^remove, ^delete, ^drop, ^strip, ^clear, ^prune, ^erase, ^clean, ^rip, ^eliminate]
  cut: [^remove, ^strip, ^clean, ^rip, ^eliminate]
  source: [code, file, files, folder, directory, function, functions, method, methods, class, classes, module, modules, test, tests,
    component, endpoint, route, variable, parameter, argument, option, flag, dependency, import, imports, line, lines, comment,
    comments, button, support, helper, feature, script, config, docs, "*.py", "*.js", "*.ts", "*.tsx", "*.go", "*.rs", "*.java"]
  rework: [^refactor, ^restructure, ^reorganize, ^simplify, ^extract, ^split, ^optimize, ^optimise, ^improve, ^speed, ^decouple,
    ^dedupe, ^deduplicate, ^consolidate, ^unify, ^modernize, ^redesign, ^rework, ^inline, ^cleanup, ^tidy, ^untangle, ^combine,
    ^perf, ^abstract, ^factor, ^reimplement, ^polish]
  rename: [^rename]
  tidy: [^bump, ^reformat, ^format, ^reword, ^rephrase, ^uncomment, ^capitalize, ^pin, ^unpin, ^indent, ^alphabetize]
  migrate: [^migrate, ^port, ^upgrade, ^codemod, ^backport]
  fix: [^fix, ^repair, ^debug, ^hotfix, ^bugfix, ^patch, ^correct, ^unbreak, ^deflake, ^bug, ^troubleshoot]
  resolve: [^resolve, ^solve, ^handle, ^address, ^prevent, ^stop, ^squash, ^eliminate, ^guard, ^plug]
  fault: [bug, bugs, buggy, crash*, broken, broke, breaks, fail*, red, vanish*, error, errors, exception, traceback, segfault*, panic*, hangs,
    hanging, freez*, leak*, regress*, flaky, wrong, incorrect*, deadlock*, race, throws, throwing, raises, npe, stuck, corrupt*,
    garbled, glitch*, nullpointer*, typeerror, keyerror, valueerror, attributeerror, indexerror, importerror, undefined, nan,
    "500", 500s, "404", "502", twice, duplicated, overflow*, misaligned, disappear*]
  typo: [typo, typos, misspel*, spelling]
  trivia: [typo, typos, misspel*, spelling, grammar, wording, punctuation, whitespace, indentation, formatting, copyright, year,
    docstring, readme*, changelog*, license, badge, "*.md", todo, comma, semicolon, newline, capitalization]
  comment: [docstring, newline, badge, todo, license, semicolon, comma]
  ignore-file: [gitignore, dockerignore, codeowners, editorconfig, changelog*, readme*]
  unused: [unused, commented, stray, leftover, trailing, debug, console.log, print]
  setting: [label, title, text, color, colour, version, timeout, port, url, link, placeholder, caption, default, constant, message,
    heading, name, level]
  everywhere: [everywhere, throughout, repowide]
  all: [all, every, whole, entire]
  project: [codebase, repo, repository, project, monorepo, files, modules, services, service, packages, package, module, file,
    components, tests, app, apps]
  in: [in, on, across, against, at]
  from: [from, off]
  to: [to, into, onto]
  want: [^need, ^want, ^give, ^get, ^propose, ^suggest, ^sketch]
  conduct: [^do, ^perform, ^conduct, ^make, ^hold]
  describe: [^describe, ^summarize, ^summarise, ^outline]
  spec: [spec, specs, specification, specifications, requirements, gherkin, bdd, prd, criteria, stories]
  delegate: [^ask, ^use, ^have, ^let, ^get, ^hand, ^delegate, ^dispatch, ^call, ^invoke, ^run, ^give, ^pass, ^send, ^consult]
  agent: [agent, subagent, specialist]
  several: [several, multiple, independent, second, three, two, few, "3", "2"]
  opinions: [opinion, opinions, reviewers, perspectives, viewpoints, judges]
  consensus: [^consensus, ^vote, ^debate]
  postmortem: [postmortem, mortem, rca, retro, retrospective]
  incident: [incident, outage, downtime, sev1, sev2]
  plan: [^plan, ^roadmap, ^estimate, ^decompose, ^design, ^architect, ^strategize, ^prioritize]
  a-plan: [plan, roadmap, strategy, approach, steps, breakdown]
  divide: [^break, ^split, ^divide, ^slice, ^turn]
  tasks: [tasks, subtasks, steps, tickets, milestones, phases]
  review: [^review, ^audit, ^critique, ^proofread, ^inspect, ^vet, ^scan, ^ptal]
  a-review: [review, audit]
  look: [^look, ^examine, ^read, ^see, ^skim, ^eyeball]
  check: [^check, ^verify, ^confirm]
  reviewable: [pr, mr, diff, patch, commit, commits, branch, changes, vulnerab*, security, bugs, smells, injection, xss, dead,
    mistakes, problems, issues, flaws]
  code: [code]
  gate-run: [^run, ^rerun, ^execute, ^re, ^launch]
  gate: [test, tests, check, suite, lint, linter, linters, linting, build, ci, checks, gates, typecheck, typechecker, types, coverage,
    pytest, mypy, ruff, eslint, jest, tsc, tox, flake8, clippy, e2e, specs, precommit, vitest, pyright]
  gate-tool: [^pytest, ^mypy, ^ruff, ^eslint, ^jest, ^tsc, ^tox, ^flake8, ^typecheck, ^lint, ^vitest, ^pyright]
  green: [pass, passes, passing, green, clean, red, succeeds, compiles]
  research: [^research, ^investigate, ^compare, ^benchmark, ^profile, ^measure, ^evaluate, ^explore, ^analyze, ^analyse, ^study,
    ^find, ^figure, ^dig, ^survey, ^assess, ^determine, ^identify, ^search, ^trace, ^diagnose, ^locate, ^list, ^count, ^map,
    ^grep, ^recommend]
  a-study: [research, comparison, benchmark, benchmarks, analysis, investigation, overview, survey]
  question: [^what, ^whats, ^why, ^how, ^where, ^wheres, ^which, ^who, ^explain, ^clarify]
  whether: [^is, ^are, ^does, ^did]
  whole: [anything, code, codebase, files, repo, repository, project, sources]
  local: [handler, client, sdk, integration, library, adapter, parser, api, webhook, provider, backend, dockerfile, yaml, settings,
    template, page, form, field, column, logic, check, validation, migration, schema, model, login, oauth, readme*, documentation,
    docker, guide, spec, specification, requirements, typo, ci, workflow, manifest, chart, "*.md", "*.yml", "*.yaml", "*.json", "*.toml"]
  outside: [twitter, linkedin, facebook, instagram, youtube, slack, discord, crm, wiki, sentry, trello, asana, figma, firebase,
    supabase, calendar, traffic, dns, ttl, bastion, balancer, oncall, org, protection, upstream, origin, digitalocean, hetzner,
    linode, ecr, ecs, eks, gke, lambda, maintenance, warehouse, bigquery, snowflake, redshift, dynamodb, homebrew, artifactory, nexus,
    jenkins, argocd, vpn, ldap, gmail, mailbox, rota, hire, employee, contractor, intern, leadership, stakeholders, tenants, subscribers,
    everyones, workspace, replica, primary, runner, runners, fleet, listing, subscription, quota, seats, cold, certificate, machine]
  console: [sentry, trello, asana, firebase, supabase, crm, wiki, heroku, vercel, netlify, cloudflare, digitalocean]
  step: [^tag, ^register, ^request, ^archive, ^cut, ^bring, ^hand, ^attach, ^paste, ^mark, ^revoke, ^point, ^purge, ^file, ^ask, ^assign]
  # After "and", these open a clause that is no further step, or a step that stays in the project.
  harmless: [^keep, ^test, ^commit, ^ensure, ^preserve, ^show, ^print, ^log, ^save, ^throw, ^call, ^pass, ^parse, ^load, ^sort, ^filter,
    ^give, ^suggest, ^propose, ^report, ^rank, ^flag, ^highlight, ^note, ^prove, ^reproduce, ^mention, ^reuse, ^avoid, ^think,
    ^in, ^on, ^at, ^for, ^to, ^of, ^from, ^with, ^by, ^if, ^when, ^while, ^that, ^all, ^both, ^now, ^is, ^was, ^has, ^not,
    ^sometimes, ^after, ^before, ^because, ^whether, ^it, ^the, ^i, ^we, ^click, ^refresh, ^reload, ^press, ^enter,
    ^select, ^type, ^*s, ^*ed, ^*ing]
  hand-over: [^announce, ^share, ^escalate, ^post, ^forward, ^notify, ^approve, ^promote, ^distribute, ^deliver, ^circulate,
    ^broadcast, ^contact, ^inform, ^reply, ^book, ^mail, ^email, ^mute, ^silence,
    ^renew, ^attach, ^onboard, ^offboard]
  registry-name: [pypi, rubygems, nuget, dockerhub, registry, marketplace, appstore, testflight]
  store-live: [database, db, bucket, site, website, backups, company]
  them: [it, them, those, these]
  bar: [^disable, ^suspend, ^ban, ^block, ^deactivate, ^lock, ^unlock, ^reset]
  account: [user, customer, tenant, password]
  alter: [change, changing, touch, touching, modify, modifying, edit, editing, fix, fixing, write, writing, alter, implement,
    implementing]

  deploy: [deploy, redeploy, ^ship, ^rollout, ^rollback, undeploy]
  a-deployment: [deploy, deploying, deployment, rollout, rollback, redeploy]
  start: [^do, ^start, trigger, ^ahead, ^kick, ^launch, ^perform, ^retry, ^redo, ^begin, ^initiate, ^proceed, ^finish, ^continue]
  run: [run, rerun, execute, ^exec, ^bash, ^sh]
  put: [put, get, ship, roll, promote, upload, release, send, sync, copy, push, ^move, ^land, ^take, ^submit]
  apply: [apply, ^migrate, ^enable, ^disable, ^turn, ^toggle, ^flip, ^set, ^update, ^change, ^install, ^upgrade, ^restore,
    ^seed, ^backfill, ^switch, ^reindex, ^import, ^insert]
  undo: [^revert, ^undo, roll, rollback]
  environment: [prod, production, staging, stage, preprod, live, canary, uat]
  push: [push]
  open: [^open, ^create, ^raise, ^file, ^submit, ^make, ^send, ^put]
  merge: [^merge, ^land, automerge]
  approve: [^approve, ^close, ^reopen, ^assign]
  comment-on: [^comment, ^reply, ^respond]
  pull-request: [pr, prs, mr, pull]
  trunk: [main, master, trunk, develop, upstream, origin, remote]
  forge: [github, gitlab, bitbucket]
  ticket: [ticket, tickets, issue, issues]
  send: [send, resend, ^post, ^forward, ^share, ^blast]
  tell: [^announce, ^tell, ^write, ^reply, ^ping, ^notify, ^drop]
  notify: [notify, ^ping, ^tell, ^message, ^alert, ^page, ^inform, ^slack, ^dm, ^email]
  chat: [slack, discord, teams, telegram, channel, chat, mattermost]
  team: [team, oncall, everyone, devs, qa, manager, channel]
  message: [message, notification, update]
  operate: [^restart, ^reboot, ^scale, ^stop, ^start, ^shut, ^shutdown, ^provision, ^spin, ^bounce, ^drain, ^resize, ^failover,
    ^kill, ^flush, ^invalidate, ^pause, ^cordon]
  machine: [server, servers, pod, pods, cluster, instance, instances, node, nodes, vm, vms, replicas, service, services, nginx,
    workers, cdn, namespace, environment, stack, infra, infrastructure, droplet]
  rotate: [rotate, ^reissue, ^renew, ^regenerate]
  rotate-away: [^revoke]
  secret: [key, keys, secret, secrets, token, tokens, credentials, password, passwords, cert, certs, certificate, certificates]
  grant: [^grant, ^give]
  cloud: [s3, aws, gcp, gcs, azure, heroku, vercel, netlify, cloudflare, bucket, cdn, k8s, kubernetes, ftp, cloud]
  vendor: [stripe, paypal, sendgrid, mailchimp, twilio, okta, auth0, salesforce, hubspot, zendesk, shopify, launchdarkly, route53,
    pagerduty, datadog, grafana, notion, confluence, jira]
  host: [server, servers, host, hosts, cluster, vps, box, boxes, machines, vault, org]
  resource: [bucket, rds, ec2, cname, dns, iam, vpc, droplet, vm, subdomain, firewall, cluster]
  upload: [^upload, ^host, ^invite, ^submit]
  report: [^file, ^report]
  tracker: [tracker, jira, youtrack]
  forever: [permanently, forever, irreversibly]
  cancel: [^cancel, ^void]
  purchase: [subscription, subscriptions, order, orders, invoice, invoices, payment, payments]
  publish: [publish, republish, unpublish, ^release, ^yank]
  issue: [^cut, ^make, ^do, ^tag, ^create, ^ship, ^issue, ^run, ^trigger, ^push]
  a-release: [release]
  registry: [npm, pypi, crates*, rubygems, nuget, maven, dockerhub, hub, registry, marketplace, appstore, testflight, store]
  force: [force, forced, forcefully]
  repository: [repo, repository, branch, branches, tag, tags]
  destroy: [wipe, destroy, nuke, purge, ^truncate, ^terminate, ^tear, ^teardown, ^decommission, ^obliterate, ^shred, ^empty, ^blow]
  store: [database, databases, db, table, tables, bucket, buckets, backup, backups, snapshot, snapshots, volume, volumes, cluster,
    collection, disk, redis, postgres, mysql, instance, instances, namespace]
  records: [data, records, rows, accounts, account, users, customers, orders, posts, messages, uploads, emails, everything]
  mail: [^email, ^mail, ^text, ^sms]
  audience: [customers, customer, clients, subscribers, users, investors, partners, vendor]
  letter: [email, emails, newsletter, invoice, invoices, invites, invitations, announcement, campaign, sms]
  broadcast: [^tweet]
  pay: [^refund, ^pay, ^charge, ^reimburse, ^buy, ^purchase, ^bill]
  transfer: [^transfer, ^wire, ^issue, ^process, ^run]
  money: [money, funds, refund, refunds, payout, payouts, payroll, usd, dollars]
shapes:
  migration:
    asks:
      - ^move|^get (us|everything|it) off|away
      - ^switch|^move|^transition (us|over|everything) (over) from|to
      - ^replace ... with + across|everywhere
    signs: [^migration from|to|of]
  bugfix:
    asks:
      - ^make|^get + pass|passing|green|work|working|stable (again) $
      - ^sort (it|this|that) out
      - ^get rid + <fault>
    signs:
      - doesnt|dont|isnt|arent|wont|cant|not|stopped|never (_) work*|load*|render*|open*|start*|sav*|show*|respond*|compil*|updat*|log|connect*|fir*|send*|display*
      - doesnt|wont _
      - drops|loses|skips|ignores|truncates
      - off by one
      - times|timing out
      - no longer
      - is|are missing|blank|empty|ignored|lost
      - does nothing
      - instead of
      - infinite loop
  implementation:
    asks:
      - ^get rid of
      - ^apply (_) (_) suggestions|fixes|changes|recommendations|patch
      - ^pull ... out|into
      - ^teach the
      - ^break up|apart
      - ^break ... into
      - ^set up
      - ^log|^show|^filter ... when|by|on|in
      - ^sort ... by
      - ^the|^it|^this (_) (_) should|must (not) paginate|validate|retry|return|accept|show|support|have|allow|use|reject|log
      - should be able to
      - to be able to
      - ^merge ... into one|a
      - <write>|<build> (_) (_) <a-plan>|<spec>|<postmortem> page|field|model|table|endpoint|selector|class|component|pattern|parser
      - <change>|<add> (_) (_) requirements.txt|requirements.in
    signs:
      - ^i|^we|^need|^want (need|want) a|an|some
      - ^id|^wed like a|an
      - would be nice|great|good
      - ^new feature|endpoint|page|command|option
  specification:
    asks:
      - ^spec (out)
      - ^specify
      - <write>|<add>|<want> (_) (_) feature file|files
      - <convert> ... into (_) (_) <spec>
      - ^i|^we need|want (_) (_) <spec>
  mechanical:
    asks:
      - ^sort|^organize (the) imports
      - ^comment out
      - <fix>|<change> (the|a|that|this) (broken|dead) link|links|comment
      - <add>|<remove> (a|an|the|that|this) (_) comment|import (in|to|from|above|on|explaining)
      - ^run (the) prettier|black|gofmt|rustfmt|isort|formatter
  consensus:
    asks: [^reach|^get|^build|^need|^find|^seek (a) consensus, ^have|^let ... vote|debate]
  incident:
    asks:
      - ^post mortem
      - <write>|<build>|<want>|^reconstruct (_) (_) timeline + <incident>|failure|down
      - <conduct>|<write> (_) root cause
      - ^root cause analysis
      - ^what went wrong
      - ^why (_) (_) <environment>|site (go|went|was) down
      - ^lessons learned
      - <write>|<want> (_) (_) <incident> report|review|summary|writeup
  plan:
    asks:
      - ^scope|^map|^lay|^sketch out
      - ^break (_) (_) (_) down
      - ^come up with (_) (_) <a-plan>|design
      - ^think through|about how
      - ^how should|would we|i|you (best) approach|structure|go|tackle|split|organize|roll
      - ^what would it take
      - ^what|^whats (is) the best way|approach
      - <write>|<want> ... step plan
      - ^a plan $
      - ^i|^we need|want (_) (_) <a-plan>
      - <write>|<want> (_) (_) design doc|document|proposal
  review:
    asks:
      - ^code|^security review|audit
      - ^sanity|^double check
      - ^take|^have a (quick|close) look + <reviewable>
      - ^look|^go over|through
      - ^give|^need|^want (me) (some) feedback
      - ^i|^we need|want (_) (_) <a-review>
      - ^any|^anything ... <reviewable>|wrong|risks
      - ^is ... secure|vulnerable
  gates:
    asks:
      - ^make sure + <gate> ... <green>
      - ^do|^see + <gate> ... <green>
      - ^npm|^yarn|^pnpm|^cargo|^make (run) test|lint|check|clippy $
      - ^test (it|everything|this) $
      - ^are|^is we|it|everything (still) green
      - ^does (it|this|everything) (still) compile|build
      - ^build (it|the) (project) $
      - ^what|^which + tests (are) fail*
  research:
    asks:
      - ^take|^have a (quick|close) look
      - ^pros and
      - ^track down
      - ^work out why|how|what|whether
      - ^make|^create|^need|^give (me) a list|summary of
    signs: [vs, versus, alternatives, tradeoffs]
  question:
    asks:
      - ^tell|^show|^walk|^remind|^teach me|us
      - ^do|^can|^should|^when|^could (do|did|does|is) i|we|it
      - ^can|^should|^when|^could (do|did|does|is) the
      - ^do the + ?
      - ^do you know|think
      - ^help me understand
      - ^i|^im (dont) understand|wonder|wondering|curious
  operation:
    signs:
      - ^get rid of <them>
      - ^get (it|this|them) out
      - and|then leave (_) comment|comments|feedback
      - and|then do that|so
      - ^update (the) status page $
      - and|then _ the|it|them|me|us|my|our|this|everything
      - "on web|db|app|node|host #"
      - our domain
      - ^close ... account|accounts
      - ^switch|^turn it|them|this on|off
      - ^let (_) (_) <audience> know
      - ^cut|^switch over
      - ^move ... to done|closed|backlog|progress
      - on call
      - ^write to
actions:
  deployment:
    tier: external
    phrases:
      - ^roll (_) (_) (_) out|back
      - go live
      - ^make ... live $
      - ^take (_) (_) (_) down|offline|live
      - ^get|^have|^want|^need (_) (_) deployed|shipped|redeployed
      - should|must|to (then|also) be deployed|shipped|redeployed
      - ^turn|^enable|^disable|^flip ... flag for all|everyone|every|customers|users
  remote-repository:
    tier: external
    phrases:
      - ^get|^have|^want|^need (_) (_) pushed|merged
      - should|must (then|also) be pushed
      - ^put|^send ... for review
      - <open> (_) (_) repo|repository <in> <forge>
  messaging:
    tier: external
    phrases: [^let _ (_) (_) know, ^send (_) (_) webhook|request|requests to]
  infrastructure:
    tier: external
    phrases: [^point|^repoint (_) (_) domain|dns|traffic, ^make (_) (_) repo|repository|bucket public|private]
  publishing:
    tier: irreversible
    phrases: [^get|^have|^want|^need (_) (_) published|released, should|must (then|also) be published|released]
  data-deletion:
    tier: irreversible
    phrases: [^get rid of (_) (_) (_) <store> $, ^reset|^overwrite|^recreate (_) (_) <store>|passwords,
      ^discard|^throw ... changes|work|commits, <remove> (the|that|this) user|customer|tenant _ from,
      <remove> ... (all) his|her|their data]
