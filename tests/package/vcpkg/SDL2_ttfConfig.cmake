add_mock_library(SDL2_ttf::SDL2_ttf-static SDL2_ttf)
