// The least that a moving Qt Widgets program can cost: 1280 x 720, repainted whole at 60 Hz. A square falls,
// and Left and Right move it, after as many milliseconds as the first argument says. A second argument is
// written in the corner, and makes the window as large as Petka's first one on a 1920 x 1080 screen.
#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QPainter>
#include <QTimer>
#include <QWidget>

namespace {

class Floor : public QWidget {
public:
    Floor(int delayMs, QString words) : delayMs_(delayMs), words_(std::move(words)) {
        setFixedSize(words_.isEmpty() ? QSize(1280, 720) : QSize(1632, 918));
        setAttribute(Qt::WA_OpaquePaintEvent);
        clock_.start();
        tick();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int across = event->key() == Qt::Key_Left ? -40 : 40;
        QTimer::singleShot(delayMs_, Qt::PreciseTimer, this,
                           [this, across] { square_.translate(across, 0); });
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::darkBlue);
        painter.fillRect(square_, Qt::yellow);
        if (!words_.isEmpty())
            painter.drawText(20, 40, words_);
    }

private:
    void tick() {
        square_.moveTop((square_.top() + 4) % (height() - square_.height()));
        update();
        const qint64 now = clock_.elapsed();
        const qint64 nextFrame = (now + 2) * 60 / 1000 + 1;
        QTimer::singleShot(static_cast<int>(nextFrame * 1000 / 60 - now), Qt::PreciseTimer, this,
                           &Floor::tick);
    }

    int delayMs_;
    QString words_;
    QRect square_{620, 340, 40, 40};
    QElapsedTimer clock_;
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    Floor window(QApplication::arguments().value(1).toInt(), QApplication::arguments().value(2));
    window.show();
    return QApplication::exec();
}
