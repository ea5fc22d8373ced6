// One process for all the suites: loading the server, compiling SQLite and resolving the plan cost more than the tests.
import './trust.suite.ts';
import './voting.suite.ts';
import './outages.suite.ts';
import './challenges.suite.ts';
import './storage.suite.ts';
import './own-plan.suite.ts';
import './upgrade.suite.ts';
import './client.suite.ts';
import './command.suite.ts';
