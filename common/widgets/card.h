#pragma once

#include "common/paint/symbols.h"
#include "common/widgets/widgets.h"

#include <QBoxLayout>
#include <QFrame>
#include <QGridLayout>
#include <QPushButton>
#include <QTimer>

namespace petka {

struct Figure {
    Text caption;
    Text value;
};

/// Lays figures out side by side, each above its caption.
QLayout* makeFigures(const std::vector<Figure>& figures);

/// A panel of widgets that lies over a screen, such as pause or help, with its buttons at the bottom. Enter
/// presses the focused push button, or else the first one. By default, Esc closes the card.
class Card : public QFrame {
    Q_OBJECT

public:
    static constexpr int kNarrow = 440;
    static constexpr int kMedium = 600;
    static constexpr int kWide = 760;
    static constexpr int kGuardMs = 600;

    /// `name` is the kind of card, such as "pause". A CardStack holds at most one card of each name.
    Card(QString name, Text title, int width = kNarrow);

    const QString& name() const { return name_; }
    QLabel* title() const { return title_; }
    QLabel* addText(Text text, const char* role = "");
    void addFigures(const std::vector<Figure>& figures) { addLayout(makeFigures(figures)); }
    void addWidget(QWidget* widget, Qt::Alignment alignment = {}) {
        content_->addWidget(widget, 0, alignment);
    }
    void addPicture(Picture picture, int height);
    void addLayout(QLayout* layout) { content_->addLayout(layout); }
    /// Adds a button that closes the card and then runs `action`.
    QPushButton* addButton(Text text, std::function<void()> action = {});
    /// Adds a button that runs `action` and leaves the card open.
    QPushButton* addStayingButton(Text text, std::function<void()> action);
    /// These two add the same buttons with a picture, for a player who does not read.
    QPushButton* addButton(Symbol symbol, Text text, std::function<void()> action = {});
    QPushButton* addStayingButton(Symbol symbol, Text text, std::function<void()> action);
    /// Puts at most `columns` buttons in a row. By default a row takes as many as fit.
    void stackButtons(int columns = 1) { mostColumns_ = columns; }
    /// Lays the card out for a page of this size, and returns whether all of it fits.
    bool fitInto(QSize page);
    /// Makes Esc run `action` instead of closing the card.
    void setEscape(std::function<void()> action) { escape_ = std::move(action); }
    /// Disables the buttons and Esc for kGuardMs, so that presses left over from play do nothing.
    void guard();
    /// Restarts the wait that `guard` began, unless it is over.
    void extendGuard();
    /// Lets the player open the pause card on top of this card.
    void allowPause() { allowsPause_ = true; }
    bool allowsPause() const { return allowsPause_; }
    /// Opens the card with its buttons away from the pointer, so that a double click cannot answer it.
    void avoidPointer() { avoidsPointer_ = true; }
    bool avoidsPointer() const { return avoidsPointer_; }
    /// The area of the row of buttons, in the coordinates of the card's parent.
    QRect buttonArea() const;
    void takeFocus();

signals:
    void closeRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* button, QEvent* event) override;

private:
    /// Arranges the buttons in as few rows as `width` allows.
    void arrangeButtons(int width);

    QString name_;
    int width_;
    QVBoxLayout* content_;
    QLabel* title_ = nullptr;
    QWidget* buttonRow_;
    QGridLayout* buttonGrid_;
    QList<QPushButton*> buttons_;
    int mostColumns_ = std::numeric_limits<int>::max();
    int columns_ = 0;
    QPushButton* mainButton_ = nullptr;
    std::function<void()> escape_;
    bool allowsPause_ = false;
    bool avoidsPointer_ = false;
    QTimer guard_{this};
};

} // namespace petka
