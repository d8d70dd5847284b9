#pragma once

#include <QFrame>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace petka {

/// An on-screen keyboard for typing into a field with a pad. It opens at once, and deletes itself on closing.
class LetterBoard : public QFrame {
public:
    explicit LetterBoard(QLineEdit& entry);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* key, QEvent* event) override;

private:
    QPushButton* addKey(const QString& caption, const std::function<void()>& action);
    void showLetters();
    void type(const QString& letter);

    QLineEdit& entry_;
    QStringList alphabets_; ///< the first alphabet is the one shown
    QList<QPushButton*> letters_;
    QPushButton* otherAlphabet_ = nullptr;
};

} // namespace petka
