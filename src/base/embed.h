/* Builds a file into the program. The assembler does in milliseconds what a compiler takes seconds
 * to do with an array of bytes. */
#ifndef BASE_EMBED_H
#define BASE_EMBED_H

#define EMBED_QUOTE(text) #text
#define EMBED_EXPAND(text) EMBED_QUOTE(text)
#define EMBED_LABEL(name) EMBED_EXPAND(__USER_LABEL_PREFIX__) #name ":\n"

#if defined __wasm__
/* There every symbol has a section of its own, and must say its size. */
#define EMBED_OPENING(name) ".section .rodata." #name ",\"\",@\n"
#define EMBED_CLOSING(name)                                                                        \
    ".size " #name "_start, " #name "_end - " #name "_start\n.size " #name "_end, 0\n"
#elif defined __APPLE__
#define EMBED_OPENING(name) ".pushsection __TEXT,__const\n"
#define EMBED_CLOSING(name) ".popsection\n"
#else
#define EMBED_OPENING(name) ".pushsection .rodata\n"
#define EMBED_CLOSING(name) ".popsection\n"
#endif

/* Defines name_start and name_end around the bytes of a file in the build's asset folder. */
#define EMBED(name, file)                                                                          \
    __asm__(EMBED_OPENING(name) EMBED_LABEL(name##_start) ".incbin \"" HUNCH_ASSETS "/" file       \
                                                          "\"\n" EMBED_LABEL(name##_end)           \
                                                              EMBED_CLOSING(name));                \
    extern const char name##_start[], name##_end[]

#endif
