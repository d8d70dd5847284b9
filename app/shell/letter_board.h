#pragma once

#include <QFrame>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace petka {

/// The letters on the screen, with which a pad types into a field. It opens at once, and deletes itself when
/// it closes.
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
    QStringList alphabets_; ///< the one on show first
    QList<QPushButton*> letters_;
    QPushButton* otherAlphabet_ = nullptr;
};

} // namespace petka
