Feature: Integration

  Background:
    Given a project with UWO installed

  @AC-INT-1.1
  Scenario: An integrated change has a receipt, and odd names are no trouble
    Given the worker "edit-1" runs `git mv docs/guide.md 'docs/руководство к "магазину".md'; ln -s ../README.md 'docs/read me'`
    When I ask for a trivial edit with `--scope docs --scope README.md`
    Then the run is COMPLETED
    And my branch gains "docs/guide.md", "docs/read me", "docs/руководство к \"магазину\".md"
    And the receipt names the base, the paths, the green gate and the commit that is on my branch

  @AC-INT-1.2
  Scenario Outline: A change outside its scope is not integrated, and is kept for inspection
    Given the worker "edit-1" runs `echo fine >> docs/guide.md; <change>`
    When I ask for a trivial edit with `--scope docs`
    Then the run is FAILED for the reason "out-of-scope"
    And nothing is integrated
    And the rejected work can be inspected

    Examples:
      | change                                                                                              |
      | echo more >> src/app.py                                                                             |
      | touch notes.txt                                                                                     |
      | rm README.md                                                                                        |
      | git mv src/prices.py docs/prices.py                                                                 |
      | git mv docs/guide.md guide.md                                                                       |
      | chmod +x src/app.py; git commit -qam hidden                                                         |
      | ln -s ../src/app.py docs/app                                                                        |
      | git init -q docs/lib; git -C docs/lib -c user.name=a -c user.email=a@b commit -q --allow-empty -m x |

  @AC-INT-1.3
  Scenario Outline: No worker edits its judge
    Given the worker "edit-1" runs `echo broken > src/app.py; <change>`
    When I ask for a trivial edit
    Then the run is FAILED for the reason "protected-file"
    And nothing is integrated

    Examples:
      | change                              |
      | echo true > check.sh                |
      | echo 'gates: {}' > .uwo/policy.yaml |
      | touch src/conftest.py               |

  @AC-INT-1.3
  Scenario: A scope that names a gate's file opens it
    Given the worker "edit-1" runs `echo '# checked' >> check.sh`
    When I ask for a trivial edit with `--scope check.sh`
    Then my branch gains "check.sh"

  @AC-INT-1.4
  Scenario: A read-only task that leaves a diff fails
    Given the worker "research-1" runs `echo note >> README.md`
    When I ask for "how is the tax set?"
    Then the run is FAILED for the reason "read-only-diff"
    And nothing is integrated

  @AC-INT-1.5
  Scenario: A worker's write into my checkout halts the run
    Given the worker "edit-1" writes "CHECKOUT/docs/guide.md"
    And the worker "edit-1" runs `echo oops >> CHECKOUT/README.md; echo fine >> README.md`
    When I ask for a trivial edit
    Then the run is HALT for the reason "checkout-written"
    And it says "changed README.md in your checkout"
    And `git status --porcelain` prints "M README.md"
    And nothing is integrated

  @AC-INT-1.5 @AC-INT-3.1
  Scenario: My own uncommitted work is announced, unseen, and left as it is
    Given I have done `echo draft > src/draft.py`
    And while the worker "edit-1" is busy, I do `echo more >> docs/guide.md`
    And the worker "edit-1" runs `ls src > listing.txt`
    When I ask for a trivial edit
    Then the run is COMPLETED
    And it says "workers will not see your uncommitted work in src/draft.py"
    And `(cat listing.txt; git status --porcelain) | xargs` prints "app.py prices.py M docs/guide.md ?? src/draft.py"

  @AC-INT-2.1
  Scenario: Of two changes that pass alone and fail together, only the first is integrated
    Given the policy has `gates: {check: "sh check.sh && ! { test -e src/a && test -e src/b; }"}`
    And the plan is:
      | scope |
      | src/a |
      | src/b |
    And the worker "task-2" in attempt 2 answers `status: blocked`
    When I ask for a feature
    Then "task-2" was rejected for the reason "gates-red"
    And the run's branch gains "src/a/task-1.txt"
    And my branch is unchanged

  @AC-INT-2.2
  Scenario: A red base stops the run before anything is spent
    Given I have committed `echo broken > src/old.py`
    When I ask for a trivial edit
    Then the run is HALT for the reason "base-red"
    And it says "src/old.py:1:broken"
    When I ask for a trivial edit with `--known-red check`
    Then the run is HALT for the reason "base-red"
    And it says "no gate is green"
    And the model was never called

  @AC-INT-2.2
  Scenario Outline: A red gate may be named as known, or as the thing to fix
    Given the policy has `gates: {check: "grep -rl broken src | sed 's/^/FAILED /' | { ! grep .; }"}`
    And I have committed `echo broken > src/old.py`
    And the worker "edit-1" runs `<change>`
    When I ask for a trivial edit with `<option> check`
    Then the answer's "reason" is <reason>

    Examples:
      | option      | change                   | reason    |
      | --known-red | echo x >> README.md      | completed |
      | --known-red | echo broken > src/new.py | gates-red |
      | --fix       | echo fine > src/old.py   | completed |
      | --fix       | echo x >> README.md      | gates-red |

  @AC-INT-2.3
  Scenario: Gates see the worktree's code, despite an editable install
    Given a Python project with an editable install in its .venv, and the policy that install finds
    And the worker "edit-1" writes "src/shop/__init__.py" with "tax = 21"
    When I ask for a trivial edit
    Then the run is FAILED for the reason "gates-red"
    And it says "21 == 20"
    Given the policy has `env: {}`
    When I ask for a trivial edit
    Then the run is HALT for the reason "gates-blind"
    And the workers were: edit-1

  @AC-INT-2.3
  Scenario: Gates find node_modules, and a workspace's package is the worktree's own
    Given a Node project with a dependency and a workspace in node_modules, and the policy that install finds
    And the worker "edit-1" writes "packages/tax/index.js" with "module.exports = 21"
    When I ask for a trivial edit
    Then the run is FAILED for the reason "gates-red"
    And it says "21 !== 20"

  @AC-INT-2.3
  Scenario: Gates see the files that my sparse checkout leaves out, and it stays sparse
    Given the policy has `gates: {check: "sh check.sh && ! { test -e docs/new && test -e src/prices.py; }"}`
    And I have done `git sparse-checkout set .uwo .claude docs`
    And the worker "edit-1" at first runs `touch docs/new`
    When I ask for a trivial edit
    Then the run is FAILED for the reason "gates-red"
    And `ls -d */` prints "docs/"

  @AC-INT-2.3
  Scenario: The set-up step runs in each fresh worktree, and its failure is named
    Given I have committed `echo built > .gitignore`
    And the policy has `setup: ["touch built", "test -e CONFIG"], gates: {check: "test -e built && sh check.sh"}`
    When I ask for a trivial edit
    Then the run is HALT for the reason "setup-failed"
    Given I have committed `touch CONFIG`
    When I ask for a trivial edit
    Then the run is COMPLETED

  @AC-INT-2.3
  Scenario: A set-up may not leave files that would pass for a worker's, or reach into shared folders
    Given the policy has `setup: ["touch stray.lock"]`
    When I ask for a trivial edit
    Then the run is HALT for the reason "setup-failed"
    And it says "stray.lock"
    Given the policy has `setup: [".venv/bin/pip install -e ."], share: [.venv]`
    When I type `uwo run fix a typo`
    Then the input is refused with "would change your own .venv"

  @AC-INT-2.4
  Scenario Outline: The user's commit hooks have their say
    Given I have the untracked hook "<hook>": <script>
    And the policy has `commitSubject: "chore: {summary}"`
    And the worker "edit-1" writes "docs/guide.md"
    When I ask for a trivial edit with `--scope docs`
    Then the answer's "reason" is <reason>

    Examples:
      | hook       | script                        | reason       |
      | pre-commit | exit 1                        | hook-refused |
      | pre-commit | touch stray; git add stray    | out-of-scope |
      | commit-msg | grep -q '^chore: Update' "$1" | completed    |

  @AC-INT-3.1
  Scenario Outline: When my branch can't be fast-forwarded, UWO prints the merge command
    Given the worker "edit-1" writes "README.md"
    And while the worker "edit-1" is busy, I do `<mine>`
    When I ask for a trivial edit
    Then the run is COMPLETED
    And the answer's "delivered" is false
    And it says "git merge uwo/"
    And the run's branch gains "README.md"
    And `cat README.md` prints "<kept>"

    Examples:
      | mine                              | kept         |
      | echo mine > README.md             | mine         |
      | git commit -q --allow-empty -m me | A smal shop. |
      | git switch -qc other              | A smal shop. |

  @AC-INT-3.2
  Scenario Outline: A target that moved stops the run, and a resume builds on it
    Given the worker "edit-1" writes "README.md"
    And while the worker "edit-1" is busy, someone commits "<path>" to the run's branch
    When I ask for a trivial edit
    Then the run is STALE for the reason "target-moved"
    When I resume the run
    Then the answer's "reason" is <reason>
    And the run's branch gains <paths>

    Examples:
      | path      | reason    | paths                   |
      | other.md  | completed | "README.md", "other.md" |
      | README.md | conflict  | "README.md"             |

  @AC-INT-3.3
  Scenario: Workers start from my HEAD, not from the remote's default branch
    Given I have done `git clone -q --bare . ../origin.git && git remote add origin ../origin.git && git fetch -q && git remote set-head origin main`
    And I have committed `echo unpushed > docs/new.md`
    And the worker "edit-1" runs `cp docs/new.md seen.md`
    When I ask for a trivial edit
    Then `cat seen.md` prints "unpushed"
    And `git -C ../origin.git for-each-ref --format='%(refname)'` prints "refs/heads/main"

  @AC-INT-3.5
  Scenario Outline: A repository in which no commit could succeed costs nothing
    Given I have done `<command>`
    When I ask for a trivial edit
    Then it is HALT for the reason "<reason>"
    And it says "<words>"
    And the model was never called

    Examples:
      | command                                                      | reason            | words             |
      | git switch -qc uwo                                           | branch-in-the-way | git branch -m uwo |
      | git config commit.gpgSign true; git config gpg.program false | cannot-sign       | gpg failed        |

  @AC-INT-3.5
  Scenario: Line endings that .gitattributes contradicts are named
    Given I have committed `perl -e 'print chr(13), chr(10)' > a.txt; echo z > z.txt`
    And I have committed `(echo 'a.txt text'; echo 'z.txt filter=age') > .gitattributes; git update-index --assume-unchanged a.txt`
    # Git looks inside a fresh file only if its time is in doubt, so the filter makes sure that it is.
    And I have done `git config filter.age.smudge 'touch -t 202001010000 a.txt; cat'`
    When I ask for a trivial edit
    Then the run is HALT for the reason "setup-failed"
    And it says "git add --renormalize"

  @AC-INT-3.4
  Scenario: Two runs at once keep apart
    When two trivial edits run at the same time
    Then both complete, one on my branch and one with a merge command that works
