<?xml version="1.0"?>
<phpunit bootstrap="integrations/wordpress/plugin/tests/bootstrap.php" cacheDirectory=".cache/phpunit"
  failOnWarning="true" failOnNotice="true" failOnDeprecation="true" failOnRisky="true"
  displayDetailsOnTestsThatTriggerWarnings="true" displayDetailsOnTestsThatTriggerNotices="true"
  displayDetailsOnTestsThatTriggerDeprecations="true">
  <testsuites>
    <testsuite name="plugin">
      <directory>integrations/wordpress/plugin/tests</directory>
    </testsuite>
  </testsuites>
</phpunit>
