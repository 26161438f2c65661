<?php
declare( strict_types = 1 );

namespace Vitrine\Forms\Entries;

use Vitrine\Forms\Rules\Text;

/** What search and charts read of each entry. It is a table of its own, so that a pass over it stays in memory. */
final class Index {

	/** `search` is binary, which makes LIKE faster than under a collation. */
	public const COLUMNS = 'entry_id bigint(20) unsigned NOT NULL,
		search mediumblob NOT NULL,
		picks mediumtext NOT NULL,
		PRIMARY KEY  (entry_id)';

	public static function table(): string {
		global $wpdb;
		return "{$wpdb->prefix}vitrine_entry_index";
	}

	public static function write( Entry $entry ): void {
		global $wpdb;
		$wpdb->replace( self::table(), [ 'entry_id' => $entry->id, 'search' => Text::fold( implode( "\n", array_column( $entry->answers, 'text' ) ) ), 'picks' => wp_json_encode( Answers::picks( $entry->answers ) ) ] );
	}

	/** @return array{string, string} A condition on this table, and its value: the entry holds the word. */
	public static function holding( string $word ): array {
		global $wpdb;
		// Some builds of SQLite never match a blob, and CONCAT makes it text there.
		return [ "CONCAT(search, '') LIKE %s", '%' . $wpdb->esc_like( Text::fold( $word ) ) . '%' ];
	}
}
