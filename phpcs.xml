<?xml version="1.0"?>
<ruleset name="Vitrine">
  <file>integrations/wordpress</file>
  <file>e2e</file>
  <exclude-pattern>*/(build|node_modules)/*</exclude-pattern>
  <arg name="extensions" value="php"/>
  <arg name="basepath" value="."/>
  <arg value="s"/>
  <config name="installed_paths" value="vendor/wp-coding-standards/wpcs"/>
  <!-- These sniffs predate PHP 8 and use what it deprecates. -->
  <ini name="error_reporting" value="24575"/>

  <rule ref="WordPress-Extra">
    <!-- Classes are autoloaded by name, and the code uses current PHP syntax. -->
    <exclude name="WordPress.Files.FileName"/>
    <exclude name="Generic.Arrays.DisallowShortArraySyntax"/>
    <exclude name="WordPress.PHP.DisallowShortTernary"/>
    <exclude name="WordPress.Arrays.ArrayDeclarationSpacing.AssociativeArrayFound"/>
    <!-- Deprecated by PHP_CodeSniffer. -->
    <exclude name="Generic.Functions.CallTimePassByReference"/>
    <exclude name="Squiz.WhiteSpace.LanguageConstructSpacing"/>
    <!-- It does not know the %i placeholder. -->
    <exclude name="WordPress.DB.PreparedSQLPlaceholders"/>
  </rule>
  <rule ref="WordPress.Security.ValidatedSanitizedInput"/>
  <rule ref="WordPress.WP.I18n">
    <properties>
      <property name="text_domain" type="array">
        <element value="vitrine"/>
        <element value="vitrine-theme"/>
      </property>
    </properties>
  </rule>

  <rule ref="WordPress.NamingConventions.ValidHookName">
    <properties>
      <property name="additionalWordDelimiters" value="/"/>
    </properties>
  </rule>

  <!-- Tests and the local site set up requests and read local files. -->
  <rule ref="WordPress.Security">
    <exclude-pattern>*/(e2e|tests)/*</exclude-pattern>
  </rule>
  <rule ref="WordPress.WP.AlternativeFunctions">
    <exclude-pattern>*/(e2e|tests)/*</exclude-pattern>
  </rule>
  <rule ref="WordPress.WP.GlobalVariablesOverride">
    <exclude-pattern>*/tests/*</exclude-pattern>
  </rule>
</ruleset>
