#pragma once

#include "common/widgets/widgets.h"

#include <QBoxLayout>
#include <QFrame>
#include <QPushButton>
#include <QTimer>

namespace petka {

struct Figure {
    Text caption;
    Text value;
};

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
    void addFigures(const std::vector<Figure>& figures);
    void addWidget(QWidget* widget, Qt::Alignment alignment = {}) {
        content_->addWidget(widget, 0, alignment);
    }
    void addPicture(Picture picture, int height);
    void addLayout(QLayout* layout) { content_->addLayout(layout); }
    /// Adds a button that closes the card and then runs `action`.
    QPushButton* addButton(Text text, std::function<void()> action = {});
    /// Adds a button that runs `action` and leaves the card open.
    QPushButton* addStayingButton(Text text, std::function<void()> action);
    void stackButtons() { buttons_->setDirection(QBoxLayout::TopToBottom); }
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

private:
    QString name_;
    QVBoxLayout* content_;
    QLabel* title_ = nullptr;
    QWidget* buttonRow_;
    QBoxLayout* buttons_;
    QPushButton* mainButton_ = nullptr;
    std::function<void()> escape_;
    bool allowsPause_ = false;
    bool avoidsPointer_ = false;
    QTimer guard_{this};
};

} // namespace petka
