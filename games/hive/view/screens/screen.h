#pragma once

#include "common/input/key_map.h"
#include "common/widgets/widgets.h"
#include "games/hive/view/board/palette.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTimer>

namespace petka::hive {

/// What the level and the editor look like: a heading, a comb with a line below it, and buttons at the side.
class Screen : public QWidget {
public:
    /// Shows a few words beside the heading for a moment.
    void announce(const QString& words);

protected:
    struct Press {
        QString control;          ///< its id, if the key is bound
        std::optional<int> digit; ///< from 0, for an unbound 1 to 9
    };

    Screen();

    static Press keyOf(const QKeyEvent& event, const KeyMap& keys);

    /// `tools` may stand to the left of it.
    void setComb(QWidget* comb, QWidget* tools = nullptr);
    void setBackdrop(const QColor& colour);
    QLabel& heading() const { return *heading_; }
    QLabel& advice() const { return *advice_; }
    QVBoxLayout& side() const { return *side_; }
    /// Adds a button at the side. Clicking it does not take the keyboard focus from the comb.
    QPushButton* addButton(Text text, const std::function<void()>& action, QBoxLayout* row = nullptr);
    /// Adds a row at the side, for two short buttons.
    QBoxLayout* addButtonRow();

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
