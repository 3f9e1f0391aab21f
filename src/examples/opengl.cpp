// A game that has its own window and its own OpenGL context. It runs for three seconds.

#include <updater/updater.hpp>

#include <SDL.h>
#include <SDL_opengl.h>

#include <iostream>

namespace {

void draw(float angle) {
    glClearColor(0.08F, 0.09F, 0.16F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glLoadIdentity();
    glRotatef(angle, 0, 0, 1);
    glColor3f(1, 0.78F, 0.29F);
    glRectf(-0.5F, -0.5F, 0.5F, 0.5F);
}

void play(SDL_Window* window) {
    updater::FrameSource display;
    updater::Updater loop{display};
    updater::Interpolated<float> angle{loop, 0};
    loop.add([&] { angle.set(angle.get() + 3); });
    loop.after(std::chrono::seconds{3}, [&] { loop.stop(); });
    loop.start(30);

    int pictures = 0;
    for (; loop.running(); ++pictures) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) {
                loop.stop();
            }
        }
        display.dispatch();
        draw(angle.drawn());
        display.present([&] { SDL_GL_SwapWindow(window); });
    }

    std::cout << "frames=" << loop.frame() << " pictures=" << pictures
              << " seconds=" << std::chrono::duration<double>{loop.elapsed()}.count()
              << " vsync=" << (display.sync() == updater::Sync::on ? "on" : "off") << '\n';
}

} // namespace

int main(int, char**) {
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1"); // It must come before video starts.
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* const window = SDL_CreateWindow(
        "OpenGL", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 360, 360, SDL_WINDOW_OPENGL);
    SDL_GLContext context = window != nullptr ? SDL_GL_CreateContext(window) : nullptr;
    if (context == nullptr) {
        std::cerr << "cannot open a window for OpenGL: " << SDL_GetError() << '\n';
        return 1;
    }
    SDL_GL_SetSwapInterval(1); // This asks for vsync, which the driver may ignore.
    play(window);
    SDL_GL_DeleteContext(context);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
