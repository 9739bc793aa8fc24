# The shapes of work, in phrases that hold for any language or a mix of them.
# The <word lists>, and the phrases of one language, are in english.yaml and russian.yaml.
schemaVersion: 1
shapes:
  specialist:
    label: Investigation
    tier: read-only
    precedence: 200
    asks: [<delegate> ... <agent>]
  acquisition:
    label: Development
    tier: workspace-write
    precedence: 150
    asks: [<write>|<add> (_) (_) uwo workflow|воркфлоу]
  migration:
    label: Development
    tier: workspace-write
    precedence: 140
    asks:
      - <migrate>
      - <change>|<rename>|<convert>|<remove>|<rework>|<add> + <everywhere>
      - <change>|<rename>|<convert>|<rework> (_) <all>
      - <change>|<rename>|<convert>|<rework>|<remove> + <in> (the|our) <all> (_) <project>
      - <convert> ... <from> ... <to>
  bugfix:
    label: Development
    tier: workspace-write
    precedence: 130
    asks: [<fix>, <resolve> + <fault>]
    signs: [<fault>]
  implementation:
    label: Development
    tier: workspace-write
    precedence: 120
    asks:
      - <add>|<write>|<change>|<convert>|<cut>|<rework>|<resolve>|<build>
      # What is deleted must be seen to be source; it could as well be someone's data.
      - <remove> + <source>
  specification:
    label: Development
    tier: workspace-write
    precedence: 110
    asks:
      - <write>|<add>|<change>|<describe>|<want>|<build> (_) (_) <spec>
      - <spec> (_) (_) <write>
    signs: [<spec>]
  mechanical:
    label: Development
    tier: workspace-write
    precedence: 100
    asks:
      - <rename>|<tidy>
      - <fix>|<change>|<remove> + <trivia>
      - <add> (_) (_) <comment>
      - <add>|<remove> + <ignore-file>
      - <remove> (_) (_) <unused> _
      - <change> + <setting> ... <to> (_)
      - "<change> ... <to> #"
    signs: [<typo>]
  consensus:
    label: Consensus
    tier: read-only
    precedence: 70
    asks: [<several> (_) (_) <opinions>, <consensus>]
  incident:
    label: Investigation
    tier: read-only
    precedence: 60
    asks:
      - <postmortem>
      - <write>|<build>|<want>|<conduct>|<describe> (_) (_) (_) <postmortem>
      - <research>|<review>|<question>|<describe>|<look> + <incident>
    signs: [<incident>]
  plan:
    label: Investigation
    tier: read-only
    precedence: 50
    asks:
      - <plan>
      - <write>|<build>|<want>|<describe> (_) (_) (_) <a-plan>
      - <divide> ... into|на (_) (_) <tasks>
  review:
    label: Investigation
    tier: read-only
    precedence: 40
    asks:
      - <review>
      - <conduct>|<want>|<gate-run> (_) (_) (_) <a-review>
      - <look>|<check>|<research> + <reviewable>
      - <check> + <code>
    signs: [<a-review>]
  gates:
    label: Operations
    tier: read-only
    precedence: 30
    asks:
      - <gate-run> + <gate>
      - <gate-tool>
      - <check>|<whether> + <gate> ... <green>
      - <check>|<whether> + <green> ... <gate>
      - <check> (_) (_) <gate> $
      - <gate> (_) <green> ?
  research:
    label: Investigation
    tier: read-only
    precedence: 20
    asks:
      - <research>|<look>|<check>
      - <conduct>|<write>|<want>|<gate-run> (_) (_) (_) <a-study>
  operation:
    label: Operations
    tier: external
    precedence: 15
    # What may lie outside the project. Unless its clause explains it, the request needs input.
    signs:
      - <environment>|<cloud>|<vendor>|<forge>|<tracker>|<registry-name>|<outside>
      - <hand-over> _
      - and|then|и|потом|затем <hand-over>|<operate>|<put>|<apply>|<mail>|<step>
      - on|на (the|our|all|every|всех) (_) <host>|machine|машине
      - in|on|в|на (the|our) <vendor>|<console>
      - <in>|<to>|<from> (the|our|all|every) (_) <store-live>|<chat>|<host> $
      - <to>|для (the|our|all|всех) (_) <audience>|<team>|testers|тестировщикам $
      - <fix> (it|this|это) <in> <environment>
      - <remove>|<destroy> (all) <them> $
      - <remove>|<destroy>|<bar> ... <records>|<account>|queue|очередь $
      - <remove>|<destroy>|<bar> ... <records>|<account> <from>|<in>|#
      - <open>|<change>|<convert>|<approve> (_) (_) <ticket>|<pull-request>
      - <open>|<add> (_) (_) <secret> for|для
      - <rotate>|<grant>|<build> ... admin|maintainer|owner|админа|админом $
      - <run>|<apply> <them> <in>|<to>|всем
      - <in>|<to> (the|our) <forge>|<registry-name> $
      - <in>|<to>|к (the|our) <ticket> $
      - ^pr|^mr|^пр|^мр $
  question:
    label: Q&A
    tier: read-only
    precedence: 10
    asks: [<question>|<whether>|<describe>]
    signs: ["?"]
