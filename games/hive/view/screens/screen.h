#pragma once

#include "common/input/key_map.h"
#include "common/widgets/widgets.h"
#include "games/hive/view/board/icons.h"
#include "games/hive/view/board/palette.h"
#include "games/hive/view/board/place.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTimer>

namespace petka::hive {

/// The layout of play and of the editor: a heading, a comb with advice below it, and buttons at the side.
class Screen : public QWidget {
public:
    /// Shows `words` in a banner for a moment.
    virtual void announce(const QString& words);

protected:
    struct Press {
        QString control;          ///< The id of the control that the key is bound to, if any.
        std::optional<int> digit; ///< 0 to 8 for the keys 1 to 9, unless they are bound to a control.
    };

    explicit Screen(const Theme& theme);

    static Press keyOf(const QKeyEvent& event, const KeyMap& keys);

    /// Handles a key that moves the focus among the buttons, or presses one. Returns false for any other key.
    bool useButtons(QKeyEvent& event, const QString& control);
    /// Moves the focus to `button` if `event` is a pad's new press to the right, as a pad has no Tab. Call it
    /// when the cursor has met the edge of the comb.
    static bool leaveComb(const QKeyEvent& event, QWidget& button);

    /// Sets the central widget. The optional `tools` widget goes to its left.
    void setComb(QWidget* comb, QWidget* tools = nullptr);
    /// Shows the place behind the comb, with panels of the colour `panels` behind the words and buttons.
    void setPlace(Place place, const QColor& panels);
    QLabel& heading() const { return *heading_; }
    QLabel& advice() const { return *advice_; }
    QVBoxLayout& side() const { return *side_; }
    /// The row at the right of the heading, for small buttons.
    QHBoxLayout& corner() const { return *corner_; }
    void addToCorner(Pill* button);
    /// Adds a button to the side column. A click on it does not move the focus.
    QPushButton* addButton(Symbol symbol, Text text, const std::function<void()>& action);
    QPushButton* addButton(Icon icon, Text text, const std::function<void()>& action);
    IconButton* addIconButton(QBoxLayout& row, IconDrawing drawing, const Text& name,
                              const std::function<void()>& action);

    bool eventFilter(QObject* button, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* /*event*/) override { landscape_ = {}; }

private:
    void paintPanel(QPainter& painter, const QRect& area) const;
    QPushButton* addTextButton(Text text, const std::function<void()>& action);

    const Theme& theme_;
    QColor panels_ = kCream;
    std::optional<Place> place_;
    QPixmap landscape_; ///< The place at the screen's size. Null until it is needed.
    QGridLayout* grid_;
    QLabel* heading_;
    QLabel* banner_ = makeLabel("cheer");
    QLabel* advice_;
    QHBoxLayout* corner_ = makeLayout<QHBoxLayout>(nullptr, 0);
    QVBoxLayout* side_ = nullptr;
    QTimer bannerTimer_{this};
};

} // namespace petka::hive
