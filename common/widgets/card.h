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

/// A panel of real widgets that lies over a game: pause, result, help, a question. It fills from the top,
/// with the buttons last. Enter presses the first button unless another has the focus, and Esc closes it.
class Card : public QFrame {
    Q_OBJECT

public:
    static constexpr int kNarrow = 440;
    static constexpr int kMedium = 600;
    static constexpr int kWide = 760;
    static constexpr int kGuardMs = 600;

    /// `name` says what kind of card it is, such as "pause"; no two of a kind are open at once.
    Card(QString name, Text title, int width = kNarrow);

    const QString& name() const { return name_; }
    QLabel* title() const { return title_; }
    QLabel* addText(Text text, const char* role = "");
    void addFigures(const std::vector<Figure>& figures);
    void addWidget(QWidget* widget, Qt::Alignment alignment = {});
    /// The whole sheet, in the middle.
    void addPicture(Picture picture, int height);
    void addLayout(QLayout* layout);
    /// Closes the card and then runs `action`.
    QPushButton* addButton(Text text, std::function<void()> action = {});
    /// Runs `action` and leaves the card open.
    QPushButton* addStayingButton(Text text, std::function<void()> action);
    void stackButtons() { buttons_->setDirection(QBoxLayout::TopToBottom); }
    /// Takes the place of closing on Esc.
    void setEscape(std::function<void()> action) { escape_ = std::move(action); }
    /// Ignores input until 600 ms pass without a press or click, so that the last presses of a round do not
    /// dismiss its result.
    void guard();
    /// Starts the guard's 600 ms again, if it is running.
    void extendGuard();
    /// For a card that stops play for a reason of its own: the player can still pause, over it.
    void allowPause() { allowsPause_ = true; }
    bool allowsPause() const { return allowsPause_; }
    /// For a question: the card opens with its buttons away from the pointer, so that the second click of a
    /// double click, however slow, answers nothing.
    void avoidPointer() { avoidsPointer_ = true; }
    bool avoidsPointer() const { return avoidsPointer_; }
    /// The strip of the card that its buttons take, in the coordinates of its parent.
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
