#pragma once

#include "app/shell/book/ink.h"
#include "common/game/screens/cup_art.h"
#include "common/widgets/front_screen.h"
#include "common/widgets/tile.h"

namespace petka {

/// Makes centred words of a fixed height, which shrink if they have to.
Writing* makeCupWords(const Text& words, double size, int height, const QColor& colour = kCupTheme.ink);

/// The base of the cup's screens outside play: a heading, the content, and a row of buttons below.
class CupScreen : public FrontScreen {
    Q_OBJECT
public:
    /// Ignores keys and clicks for a moment, so that presses left over from a turn do nothing.
    void guard();

protected:
    CupScreen(const char* name, const Text& heading);

    QVBoxLayout& content() const { return *content_; }
    /// Adds a button to the right of the row below. One button of a screen is `focused` at first.
    Pill* addButton(Symbol symbol, Text words, std::function<void()> action, bool focused = false);
    QHBoxLayout& footer() const { return *footer_; }

    void arrange() override;
    void paint(QPainter& /*painter*/) override {}
    bool eventFilter(QObject* button, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QWidget* sheet_ = new QWidget(this);
    QVBoxLayout* content_ = makeLayout<QVBoxLayout>(nullptr, 4);
    QHBoxLayout* footer_ = makeLayout<QHBoxLayout>(nullptr, 0);
    QTimer guard_{this};
};

} // namespace petka
