#include "common/paint/theme.h"

#include <QGuiApplication>
#include <QPalette>

#include <algorithm>
#include <cmath>

namespace petka {
namespace {

/// Replaces each name such as @ink in `sheet` with the colour that it has in `theme`.
QString inColoursOf(const Theme& theme, QString sheet) {
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"@backdrop", theme.backdrop},
        {"@panel", theme.panel},
        {"@ink", theme.ink},
        {"@muted", theme.muted},
        {"@accent", theme.accent},
        {"@onAccent", theme.onAccent},
        {"@headline", theme.headline},
        {"@glow", theme.accent.lighter(112)},
        {"@raised", theme.raised()},
        {"@stripe", blend(theme.panel, theme.ink, 0.05)},
        {"@line", blend(theme.panel, theme.ink, 0.22)},
        {"@faint", blend(theme.panel, theme.ink, 0.42)}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

QColor Theme::raised() const {
    return blend(panel, ink, 0.1);
}

Theme homeTheme() {
    if (QGuiApplication::palette().window().color().lightness() < 128)
        return {.backdrop = 0x1B2130,
                .panel = 0x2B3347,
                .ink = 0xF1F3F8,
                .muted = 0xB4BCCE,
                .accent = 0xD13A2A,
                .onAccent = Qt::white,
                .headline = 0xFF7A6B};
    return {.backdrop = 0xF6F1E5,
            .panel = Qt::white,
            .ink = 0x22304A,
            .muted = 0x58647B,
            .accent = 0xD13A2A,
            .onAccent = Qt::white};
}

QString styleSheetFor(const Theme& theme) {
    return inColoursOf(theme, R"(
        #card { background: @panel; border: 1px solid @line; border-radius: 16px; }
        #card[tone="won"] { border: 4px solid #F2B21B; }
        #card[tone="lost"] { border: 4px solid @line; }
        QLabel, QRadioButton, QCheckBox { color: @ink; font-size: 15px; background: transparent; }
        QLabel[role="title"] { color: @headline; font-size: 26px; font-weight: 800; }
        QLabel[tone="lost"] { color: @muted; }
        QLabel[role="heading"] { font-size: 17px; font-weight: 700; }
        QLabel[role="note"] { color: @muted; font-size: 13px; }
        QLabel[role="small"] { font-size: 13px; }
        QLabel[role="section"] { color: @headline; font-weight: 800; }
        QLabel[role="value"] { font-size: 13px; font-weight: 700; }
        QLabel[role="figure"] { font-size: 24px; font-weight: 800; }
        QLabel[role="status"] { font-size: 16px; font-weight: 700; }
        QLabel[role="cheer"] { color: @headline; font-size: 17px; font-weight: 800; }
        QLabel[role="key"] { background: @raised; border: 1px solid @line; border-bottom-width: 3px;
                             border-radius: 5px; padding: 0 5px; font-size: 12px; font-weight: 700; }
        QPushButton { color: @ink; background: @raised; border: 2px solid @raised; border-radius: 10px;
                      padding: 7px 14px; font-size: 15px; font-weight: 700; outline: none; }
        QPushButton:hover, QPushButton:checked { background: @line; }
        QPushButton[role="main"] { color: @onAccent; background: @accent; border-color: @accent; }
        QPushButton[role="main"]:hover { background: @glow; }
        QPushButton:focus, QPushButton[role="main"]:focus { border-color: @ink; }
        QPushButton:pressed { padding: 8px 14px 6px 14px; }
        QPushButton:disabled, QPushButton[role="main"]:disabled { color: @faint; background: @raised;
                                                                  border-color: @raised; }
        QRadioButton, QCheckBox { font-weight: 700; padding: 4px 8px; spacing: 10px; outline: none;
                                  border: 2px solid transparent; border-radius: 9px; }
        QRadioButton:hover, QCheckBox:hover { background: @raised; }
        QRadioButton:focus, QCheckBox:focus { border-color: @ink; }
        QRadioButton::indicator { width: 18px; height: 18px; border: none;
            background: qradialgradient(cx: 0.5, cy: 0.5, fx: 0.5, fy: 0.5, radius: 0.5,
            stop: 0.72 transparent, stop: 0.78 @muted, stop: 0.94 @muted, stop: 1 transparent); }
        QRadioButton::indicator:checked {
            background: qradialgradient(cx: 0.5, cy: 0.5, fx: 0.5, fy: 0.5, radius: 0.5,
            stop: 0.3 transparent, stop: 0.36 @headline, stop: 0.94 @headline, stop: 1 transparent); }
        QCheckBox::indicator { width: 12px; height: 12px; border: 3px solid @muted; border-radius: 4px; }
        QCheckBox::indicator:checked { border-color: @headline;
            background: qradialgradient(cx: 0.5, cy: 0.5, fx: 0.5, fy: 0.5, radius: 0.5,
            stop: 0.7 @ink, stop: 0.8 transparent); }
        QLineEdit { color: @ink; background: @raised; border: 2px solid @line; border-radius: 9px; padding: 5px 8px;
                    font-size: 15px; selection-background-color: @accent; selection-color: @onAccent; }
        QLineEdit:focus { border-color: @headline; }
        QLabel[role="cell"] { font-size: 13px; padding: 2px 2px; background: @stripe; }
        QLabel[role="ownCell"] { font-size: 13px; padding: 2px 2px; font-weight: 700; color: @onAccent;
                                 background: @accent; }
    )");
}

QString dialogStyleSheetFor(const Theme& theme) {
    return styleSheetFor(theme) + inColoursOf(theme, R"(
        QDialog { background: @backdrop; }
        #band { background: @accent; }
        #band QLabel { color: @onAccent; font-size: 24px; }
        #band QPushButton { color: @onAccent; background: transparent; border: 3px solid transparent;
                            border-radius: 12px; padding: 7px 4px 7px 7px; }
        #band QPushButton:hover { background: @glow; }
        #band QPushButton:focus { border-color: @onAccent; }
        QTabBar { font-size: 15px; font-weight: 700; outline: none; }
        QTabBar::tab { color: @onAccent; background: transparent; border: 3px solid transparent;
                       border-radius: 12px; padding: 6px 11px; margin-left: 2px; }
        QTabBar::tab:hover { background: @glow; }
        QTabBar::tab:selected { color: @ink; background: @panel; }
        QTabBar::tab:selected:focus { border-color: @ink; }
        QLabel[role="caption"] { font-weight: 700; }
        #pane QPushButton:checked { color: @onAccent; background: @accent; }
        #stripe { background: @stripe; border-radius: 10px; padding: 0 6px; }
        QSlider { min-height: 38px; }
        QSlider::groove { height: 38px; border: none; background: @panel; }
        QSlider::handle { width: 38px; border: none; background: @panel; }
        QComboBox { color: @ink; background: @raised; border: 2px solid @raised; border-radius: 10px;
                    padding: 6px 4px 6px 12px; font-size: 15px; font-weight: 700; combobox-popup: 0; }
        QComboBox:hover { background: @line; }
        QComboBox:focus { border-color: @ink; }
        QComboBox::drop-down { width: 30px; border: none; }
        QListView { color: @ink; background: @stripe; border: 2px solid @stripe; border-radius: 10px; padding: 3px;
                    font-size: 15px; icon-size: 28px; outline: none; }
        QListView:focus { border-color: @muted; }
        QListView::item { border: 2px solid transparent; border-radius: 8px; padding: 4px 6px; }
        QListView::item:hover { background: @raised; }
        QListView::item:selected { color: @ink; background: @line; }
        QListView::item:focus { background: @raised; border-color: @ink; }
        QComboBox QListView { border-radius: 0; font-weight: 700; }
        QScrollArea, #pane, #pane-content { background: transparent; border: none; }
        QScrollBar { width: 26px; background: transparent; padding-left: 6px; }
        QScrollBar::handle { min-height: 48px; background: @faint; border-radius: 8px; }
        QScrollBar::handle:hover, QScrollBar::handle:pressed { background: @muted; }
        QScrollBar::add-line, QScrollBar::sub-line { height: 0; border: none; }
        QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
    )");
}

QFont gameFont(int pixels, QFont::Weight weight) {
    QFont font;
    font.setPixelSize(std::max(1, pixels));
    font.setWeight(weight);
    return font;
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [part = static_cast<float>(std::clamp(share, 0.0, 1.0))](float a, float b) {
        return std::lerp(a, b, part);
    };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QColor withAlpha(QColor colour, double alpha) {
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

} // namespace petka
