#include "http/player_cookie.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

enum { TOKEN_DIGITS = TOKEN_SIZE - 1, NAME_DIGITS = 16 };

void player_cookie_sign(char out[PLAYER_COOKIE_SIZE], const char *token, const char *key)
{
    uint8_t signature[SIGNATURE_DIGITS / 2];
    crypto_generichash(signature, sizeof signature, (const uint8_t *)token, TOKEN_DIGITS,
                       (const uint8_t *)key, strlen(key));
    memcpy(out, token, TOKEN_DIGITS);
    sodium_bin2hex(out + TOKEN_DIGITS, SIGNATURE_DIGITS + 1, signature, sizeof signature);
}

void player_cookie_name(char out[BROWSER_NAME_SIZE], const char *token)
{
    uint8_t hash[crypto_generichash_BYTES];
    char digits[NAME_DIGITS + 1];
    crypto_generichash(hash, sizeof hash, (const uint8_t *)token, TOKEN_DIGITS, NULL, 0);
    snprintf(out, BROWSER_NAME_SIZE, "guest-%s",
             sodium_bin2hex(digits, sizeof digits, hash, NAME_DIGITS / 2));
}

bool player_cookie_is_signed(const char *cookie, const char *key)
{
    char genuine[PLAYER_COOKIE_SIZE];
    if (strlen(cookie) != sizeof genuine - 1)
        return false;
    player_cookie_sign(genuine, cookie, key);
    return sodium_memcmp(genuine, cookie, sizeof genuine) == 0;
}

void player_token_for_request(char out[TOKEN_SIZE], const char *origin, const char *request_key,
                              const char *key)
{
    uint8_t hash[crypto_generichash_BYTES];
    crypto_generichash_state hashing;
    crypto_generichash_init(&hashing, (const uint8_t *)key, strlen(key), sizeof hash);
    crypto_generichash_update(&hashing, (const uint8_t *)origin, strlen(origin));
    crypto_generichash_update(&hashing, (const uint8_t *)request_key, strlen(request_key));
    crypto_generichash_final(&hashing, hash, sizeof hash);
    sodium_bin2hex(out, TOKEN_SIZE, hash, TOKEN_DIGITS / 2);
}

void player_origin_name(char out[ORIGIN_SIZE], const void *network, size_t size, const char *key)
{
    uint8_t hash[crypto_generichash_BYTES];
    crypto_generichash(hash, sizeof hash, network, size, (const uint8_t *)key, strlen(key));
    sodium_bin2hex(stpcpy(out, "net-"), ORIGIN_SIZE - strlen("net-"), hash,
                   (ORIGIN_SIZE - sizeof "net-") / 2);
}
