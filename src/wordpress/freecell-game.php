<?php
/**
 * Plugin Name: FreeCell, Klondike and Spider
 * Description: Solitaire with hints, as a block and as the shortcodes [freecell], [klondike] and [spider].
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

defined('ABSPATH') || exit;

/** Each game, with the attribute that names its variant. */
const FREECELL_GAME_VARIANTS = ['freecell' => 'cells', 'klondike' => 'draw', 'spider' => 'suits'];
const FREECELL_GAME_TEXTS = ['deal', 'lang', 'puzzle', 'locked', 'storage-key'];
const FREECELL_GAME_SWITCHES = ['no-hints', 'no-toolbar', 'no-storage', 'shareable'];
/** The marks by which script optimisers know to leave a script alone. */
const FREECELL_GAME_UNTOUCHED = 'data-no-optimize="1" data-noptimize="1" data-no-defer="1" data-cfasync="false" nowprocket';

/** The element of a game. Its script is loaded only on a page that calls this. */
function freecell_game_element(string $game, array $given): string
{
    wp_enqueue_script("$game-game", plugins_url("dist/$game-game.js", __FILE__), [], '{{build}}', true);
    $folder = plugins_url('dist/', __FILE__);
    // An optimiser may move or combine the script, which then cannot tell where its chunks are.
    wp_add_inline_script("$game-game", 'window.freecellGameFolder = ' . wp_json_encode($folder) . ';', 'before');

    $given += ['lang' => str_replace('_', '-', implode('_', array_slice(explode('_', get_locale()), 0, 2)))];
    $attributes = '';
    foreach (array_merge(FREECELL_GAME_TEXTS, [FREECELL_GAME_VARIANTS[$game]]) as $name) {
        $value = is_scalar($given[$name] ?? null) ? (string) $given[$name] : '';
        $attributes .= $value === '' ? '' : sprintf(' %s="%s"', $name, esc_attr($value));
    }
    foreach (FREECELL_GAME_SWITCHES as $name) {
        // A shortcode gives a bare word as a value with no name.
        $isBare = in_array($name, array_filter($given, 'is_int', ARRAY_FILTER_USE_KEY), true);
        $attributes .= $isBare || filter_var($given[$name] ?? false, FILTER_VALIDATE_BOOLEAN) ? " $name" : '';
    }
    $height = absint($given['height'] ?? 0);
    $style = 'display: block; height: ' . ($height ? "{$height}px" : 'min(640px, 100svh - 16px)');
    return "<$game-game$attributes style=\"$style\"></$game-game>";
}

function freecell_game_block(array $attributes): string
{
    $game = isset(FREECELL_GAME_VARIANTS[$attributes['game']]) ? $attributes['game'] : 'freecell';
    $element = freecell_game_element($game, [FREECELL_GAME_VARIANTS[$game] => $attributes['variant']] + $attributes);
    return '<div ' . get_block_wrapper_attributes() . ">$element</div>";
}

add_action('init', function (): void {
    foreach (array_keys(FREECELL_GAME_VARIANTS) as $game) {
        add_shortcode($game, fn ($given) => freecell_game_element($game, (array) $given));
    }
    $needs = ['wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element'];
    wp_register_script('freecell-game-block', plugins_url('block.js', __FILE__), $needs, '{{build}}', true);
    register_block_type('freecell-game/solitaire', [
        'api_version' => 2,
        'title' => 'Solitaire',
        'category' => 'embed',
        'icon' => 'games',
        'keywords' => array_keys(FREECELL_GAME_VARIANTS),
        'supports' => ['align' => ['wide', 'full'], 'html' => false],
        'attributes' => [
            'game' => ['type' => 'string', 'default' => 'freecell'],
            'variant' => ['type' => 'string', 'default' => ''],
            'deal' => ['type' => 'string', 'default' => ''],
        ],
        'editor_script' => 'freecell-game-block',
        'render_callback' => 'freecell_game_block',
    ]);
});

add_filter('script_loader_tag', function (string $tag, string $handle): string {
    $isOurs = substr($handle, -5) === '-game' && isset(FREECELL_GAME_VARIANTS[substr($handle, 0, -5)]);
    return $isOurs ? str_replace('<script ', '<script ' . FREECELL_GAME_UNTOUCHED . ' ', $tag) : $tag;
}, 10, 2);
