Feature: The cache

  Background:
    Given a generated project of 500 requirements
    And an empty cache folder

  @AC-CACHE-1.1
  Scenario Outline: An edit that keeps size and time
    Given I have run "uwo-spec verify"
    And "<old>" becomes "<new>" in "<file>", which keeps its size and time
    When I run "uwo-spec verify --strict"
    Then it exits with 1
    And it prints "<rule>"

    Examples:
      | file                    | old       | new       | rule                     |
      | spec/part_3.md          | - AC-70.1 | - AC-70.7 | unknown-reference        |
      | features/part_3.feature | 70 case 2 | 70 case 1 | duplicate-scenario       |
      | tests/test_part_3.py    | part_3    | part_4    | scenario-without-wrapper |
      | tests/conftest.py       | balance   | valance   | undefined-step           |

  @AC-CACHE-1.2
  Scenario Outline: A cache that can't be used
    Given I have run "uwo-spec verify"
    And the cache is <state>
    When I run "uwo-spec verify"
    Then it exits with 0
    And it prints "ready: 500 requirements, 1,000 criteria"

    Examples:
      | state                    |
      | cut short                |
      | changed in one byte      |
      | a pickle that runs code  |
      | a file, and not a folder |

  @AC-CACHE-1.2
  Scenario: Two runs at once
    Then two runs of "uwo-spec verify" at once, and a third after them, print the same

  @AC-CACHE-1.3
  Scenario: Where the cache is
    When I run "uwo-spec verify --no-cache"
    Then the cache folder holds 0 files
    When I run "uwo-spec verify"
    Then the cache folder holds 3 files
    And the project holds only its own files
