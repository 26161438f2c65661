<?php
declare( strict_types = 1 );

namespace Vitrine\Embeds;

/** What one kind of embed adds to the shell that all share. */
final class Widget {

	/**
	 * @param string               $name     Its chunk.
	 * @param string               $type     For `data-embed-type`.
	 * @param string               $cover    `video`, `audio`, `page` or `card`.
	 * @param string               $loading  `click`, `consent` or `near`, unless the embed says otherwise.
	 * @param array<string, mixed> $options  For the chunk.
	 * @param string|null          $host     Whom a card says that loading will call.
	 * @param string|null          $style    A stylesheet that its cover needs.
	 * @param string               $inert    Markup for the template.
	 * @param bool                 $eager    Whether its chunk is needed before any click.
	 * @param string|null          $starter  A lighter chunk that answers the click, and then brings the other.
	 * @param string|null          $files    The list of what its chunk imports.
	 */
	public function __construct(
		public readonly string $name,
		public readonly string $type,
		public readonly string $cover,
		public readonly string $loading,
		public readonly float $ratio = 16 / 9,
		public readonly array $options = [],
		public readonly ?string $host = null,
		public readonly ?string $style = null,
		public readonly ?string $color = null,
		public readonly string $inert = '',
		public readonly bool $eager = false,
		public readonly ?string $starter = null,
		public readonly ?string $files = null,
	) {}
}
