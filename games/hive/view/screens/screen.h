#pragma once

#include "common/input/key_map.h"
#include "common/widgets/widgets.h"
#include "games/hive/view/board/palette.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTimer>

namespace petka::hive {

/// The layout of play and of the editor: a heading, a comb with advice below it, and buttons at the side.
class Screen : public QWidget {
public:
    void announce(const QString& words);

protected:
    struct Press {
        QString control;          ///< The id of the control that the key is bound to, if any.
        std::optional<int> digit; ///< 0 to 8 for the keys 1 to 9, unless they are bound to a control.
    };

    Screen();

    static Press keyOf(const QKeyEvent& event, const KeyMap& keys);

    /// Sets the central widget. The optional `tools` widget goes to its left.
    void setComb(QWidget* comb, QWidget* tools = nullptr);
    void setBackdrop(const QColor& colour);
    QLabel& heading() const { return *heading_; }
    QLabel& advice() const { return *advice_; }
    QVBoxLayout& side() const { return *side_; }
    /// Adds a button to the side column, or to `row` if given. A click on it does not move the focus.
    QPushButton* addButton(Text text, const std::function<void()>& action, QBoxLayout* row = nullptr);

    void paintEvent(QPaintEvent* event) override;

private:
    QColor backdrop_ = kCream;
    QGridLayout* grid_;
    QLabel* heading_ = makeLabel("title");
    QLabel* banner_ = makeLabel("cheer");
    QLabel* advice_ = makeLabel();
    QVBoxLayout* side_ = nullptr;
    QTimer bannerTimer_{this};
};

} // namespace petka::hive
