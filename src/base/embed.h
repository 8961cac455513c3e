/* Builds a file into the program. The assembler does in milliseconds what a compiler takes seconds
 * to do with an array of bytes. */
#ifndef BASE_EMBED_H
#define BASE_EMBED_H

#define EMBED_QUOTE(text) #text
#define EMBED_EXPAND(text) EMBED_QUOTE(text)
#define EMBED_LABEL(name) EMBED_EXPAND(__USER_LABEL_PREFIX__) #name ":\n"

#ifdef __APPLE__
#define EMBED_SECTION ".pushsection __TEXT,__const\n"
#else
#define EMBED_SECTION ".pushsection .rodata\n"
#endif

/* Defines name_start and name_end around the bytes of a file in the build's asset folder. */
#define EMBED(name, file)                                                                          \
    __asm__(                                                                                       \
        EMBED_SECTION EMBED_LABEL(name##_start) ".incbin \"" HUNCH_ASSETS "/" file                 \
                                                "\"\n" EMBED_LABEL(name##_end) ".popsection\n");   \
    extern const char name##_start[], name##_end[]

#endif
